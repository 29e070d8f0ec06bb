//! The figures and the grade that are shown at a stage's end.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::run::{Run, Standing};
use super::secret_terms::SecretTerms;
use crate::content::Ranking;
use crate::sim::{Outcome, Tally};
use crate::view::{Canvas, TextStyle, format_time, palette, with_commas};

const LINE_HEIGHT: f32 = 20.0;
const GRADE_HEIGHT: f32 = 70.0;
/// Each line fades in over this many ticks, after the one before.
const FADE_TICKS: f32 = 7.0;

pub struct Results {
    /// The label and the value of each figure.
    lines: Vec<(&'static str, String)>,
    grade: Option<String>,
    /// The label and the value of the figure that counts: the score, or the time.
    total: (&'static str, String),
    /// How that compares with the records.
    standing: Option<String>,
    secret: Option<SecretTerms>,
}

impl Results {
    /// There are no results until the stage has ended. `at_start` is the tally as it began.
    pub fn of(run: &Run, at_start: Tally) -> Option<Self> {
        let world = &run.world;
        let is_rush = world.mode().is_some_and(|mode| mode.bosses_only);
        let at_start = if is_rush { Tally::default() } else { at_start };
        let is_whole_stage = world.outcome()? == Outcome::Cleared && world.schedule().outro() > 0;
        let rules = &world.content().rules;
        let since = |count: fn(&Tally) -> u32| count(world.tally()).saturating_sub(count(&at_start));
        let figure = |label, count| (label, with_commas(since(count).into()));
        let hitframes = since(|tally| tally.hitframes);
        let openings = since(|tally| tally.openings);
        let mut lines = Vec::new();
        if is_rush {
            let beaten = world.schedule().number() + usize::from(is_whole_stage);
            lines.push(("Bosses", format!("{beaten} of {}", world.round_count())));
        }
        if rules.hitframe.is_some() {
            lines.push(("Openings", format!("{hitframes} of {openings}")));
        }
        if rules.parry.is_some() {
            lines.push(figure("Parries", |tally| tally.parries));
        }
        lines.push(figure("Enemies down", |tally| tally.kills));
        if world.content().can_graze(world.player().ship()) {
            lines.push(figure("Grazes", |tally| tally.grazes));
        }
        lines.push(figure("Ships lost", |tally| tally.deaths));
        lines.push(("Best chain", with_commas(world.tally().best_chain.into())));
        let score = world.points();
        let mut total = ("SCORE", with_commas(score));
        if world.mode().is_some_and(|mode| mode.ranking == Ranking::Time) {
            lines.push(("Score", with_commas(score)));
            total = ("TIME", format_time(world.timed_ticks()));
        } else if is_whole_stage {
            let players = world.players().iter().filter(|player| !player.is_out());
            let for_lives = players.clone().map(|player| player.bonus_for_lives(world.content())).sum();
            let for_bombs = players.map(|player| player.bonus_for_bombs(world.content())).sum();
            lines.push(("Bonus for lives", with_commas(for_lives)));
            if world.content().has_bombs(world.player().ship()) {
                lines.push(("Bonus for bombs", with_commas(for_bombs)));
            }
        }
        let grade = match (&rules.hitframe, world.outcome()) {
            (Some(rules), Some(Outcome::Cleared)) => rules.grade(hitframes, openings),
            _ => None,
        };
        let standing = run.standing.map(|standing| match standing {
            Standing::Place(0) => "A new best!".to_owned(),
            Standing::Place(place) => format!("No. {} in the table", place + 1),
            Standing::EarlierBest(best) if score > best => "A new best!".to_owned(),
            Standing::EarlierBest(best) => format!("Best {}", with_commas(best)),
        });
        Some(Self {
            lines,
            grade: grade.map(|grade| grade.name.clone()),
            total,
            standing,
            secret: SecretTerms::missed_by(world),
        })
    }

    pub fn height(&self) -> f32 {
        let secret = self.secret.as_ref().map_or(0.0, SecretTerms::height);
        let standing = if self.standing.is_some() { LINE_HEIGHT } else { 0.0 };
        LINE_HEIGHT * self.lines.len() as f32
            + 56.0
            + secret
            + standing
            + if self.grade.is_some() { GRADE_HEIGHT } else { 0.0 }
    }

    /// Draws the figures, which fade in one by one as `ticks` pass. The grade is stamped on after them.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ticks: u32) {
        let shown = |index: usize| (ticks as f32 / FADE_TICKS - (index + 1) as f32).min(1.0);
        let mut at = area.min + vec2(10.0, 16.0);
        let width = Vec2::X * (area.size().x - 20.0);
        if let Some(grade) = &self.grade {
            let stamped = shown(self.lines.len()).max(0.0);
            let style = TextStyle::large(2.2 + 2.0 * (1.0 - stamped)).right_aligned().max_width(width.x * 0.7);
            canvas.text("GRADE", at + Vec2::Y * 30.0, TextStyle::large(0.7).paint(palette::LABEL));
            canvas.text(grade, at + width + Vec2::Y * 46.0, style.paint(palette::AMBER.faded(stamped)));
            at.y += GRADE_HEIGHT;
        }
        for (index, (label, value)) in self.lines.iter().enumerate() {
            let style = TextStyle::small(1.15);
            canvas.text(label, at, style.paint(palette::LABEL.faded(shown(index))));
            canvas.text(value, at + width, style.right_aligned().paint(palette::WHITE.faded(shown(index))));
            at.y += LINE_HEIGHT;
        }
        canvas.rule(at - Vec2::Y * 9.0, width.x, palette::LABEL.faded(0.4));
        canvas.text(self.total.0, at + Vec2::Y * 18.0, TextStyle::small(1.3).paint(palette::AMBER));
        let style = TextStyle::large(0.8).right_aligned().max_width(width.x * 0.75);
        canvas.text(&self.total.1, at + width + Vec2::Y * 20.0, style);
        if let Some(standing) = &self.standing {
            let style = TextStyle::small(1.15).right_aligned().paint(palette::CYAN.faded(shown(self.lines.len())));
            canvas.text(standing, at + width + Vec2::Y * 42.0, style);
        }
        if let Some(secret) = &self.secret {
            let area = Rect::from_xywh([at.x, at.y + 28.0, width.x, secret.height()]);
            secret.draw(canvas, area, shown(self.lines.len()).max(0.0));
        }
    }
}
