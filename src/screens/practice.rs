//! The choice of any stage or any single boss attack to practise.

use glam::vec2;

use super::menu::{Menu, MenuAction, ROW_HEIGHT, Row, cycle, draw_page, top_of};
use super::ship_select::{adjust_ship_or_difficulty, chosen_ship, ship_and_difficulty};
use super::{Launch, Play, Screen, ScreenContext, Transition};
use crate::content::{Attack, Content, Stage};
use crate::input::Action;
use crate::sim::{Setup, StartAt};
use crate::view::{Art, Canvas, TextStyle, palette};

/// Shares of full speed.
pub const SPEEDS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];

pub struct Practice {
    launch: Launch,
    menu: Menu,
    stage: usize,
    /// 0 is the whole stage; then come its attacks.
    part: usize,
    /// Levels below the highest.
    weakness: usize,
    speed: usize,
}

/// Each with where its boss is, its index, and its boss's name.
fn attacks<'a>(content: &'a Content, stage: &Stage) -> Vec<(StartAt, usize, &'a str, &'a Attack)> {
    let bosses: Vec<_> =
        stage.entrances.iter().filter_map(|entrance| content.enemies[entrance.enemy].boss.as_ref()).collect();
    let midboss = bosses.first().filter(|_| bosses.len() > 1).map(|boss| (StartAt::Midboss, *boss));
    let both = midboss.into_iter().chain(bosses.last().map(|boss| (StartAt::Boss, *boss)));
    both.flat_map(|(at, boss)| {
        (0..).zip(&boss.attacks).map(move |(index, attack)| (at, index, boss.name.as_str(), attack))
    })
    .collect()
}

pub fn speed_row(speed: f32) -> Row {
    Row::choice("Speed", format!("{}%", speed * 100.0))
}

impl Practice {
    pub fn new(launch: Launch) -> Self {
        Self { launch, menu: Menu::default(), stage: 0, part: 0, weakness: 0, speed: 0 }
    }

    fn stage<'a>(&self, content: &'a Content) -> &'a Stage {
        &content.stages[content.rules.stages[self.stage.min(content.rules.stages.len() - 1)]]
    }

    fn power(&self, content: &Content, context: &ScreenContext) -> usize {
        chosen_ship(content, context).1.weapons.len().saturating_sub(self.weakness + 1)
    }

    fn start(&self, art: &Art, context: &mut ScreenContext) -> Transition {
        let content = art.content();
        let attack = self.part.checked_sub(1).and_then(|part| attacks(content, self.stage(content)).get(part).copied());
        let setup = Setup {
            stage: self.stage,
            ship: chosen_ship(content, context).0,
            at: attack.map_or(StartAt::Beginning, |attack| attack.0),
            attack: attack.map(|attack| attack.1),
            power: Some(self.power(content, context)),
            difficulty: context.settings().difficulty,
            seed: self.launch.setup.seed,
            ..Setup::default()
        };
        let launch = Launch { setup, practice: Some(SPEEDS[self.speed]), ..self.launch };
        Play::start(art, context, launch).map_or(Transition::Stay, Transition::open)
    }
}

impl Screen for Practice {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let content = art.content();
        match (self.menu.tick(context, 7), self.menu.selected) {
            (Some(MenuAction::Back), _) => return Transition::Back,
            (Some(MenuAction::Chosen), _) => return self.start(art, context),
            (Some(MenuAction::Adjusted(by)), 0) => {
                (self.stage, self.part) = (cycle(self.stage, by, content.rules.stages.len()), 0)
            }
            (Some(MenuAction::Adjusted(by)), 1) => {
                self.part = cycle(self.part, by, attacks(content, self.stage(content)).len() + 1)
            }
            (Some(MenuAction::Adjusted(by)), row @ (2 | 3)) => adjust_ship_or_difficulty(content, context, row - 2, by),
            (Some(MenuAction::Adjusted(by)), 4) => {
                self.weakness = cycle(self.weakness, -by, chosen_ship(content, context).1.weapons.len())
            }
            (Some(MenuAction::Adjusted(by)), 5) => self.speed = cycle(self.speed, -by, SPEEDS.len()),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let (area, content) = (draw_page(canvas, context, "Practice"), canvas.art.content());
        let (stage, progress) = (self.stage(content), context.saves.progress.get());
        let attacks = attacks(content, stage);
        let chosen = self.part.checked_sub(1).and_then(|part| attacks.get(part));
        let [ship, difficulty] = ship_and_difficulty(content, context);
        let retry = context.input.hint(Action::Retry);
        let rows = [
            Row::choice("Stage", format!("{}  {}", self.stage + 1, stage.name)),
            Row::choice("Part", chosen.map_or("Whole stage", |attack| &attack.3.name)),
            ship,
            difficulty,
            Row::choice("Power", self.power(content, context) + 1),
            speed_row(SPEEDS[self.speed]),
            Row::new("Start").note(format!("{retry} starts again at once. Practice earns no high score.")),
        ];
        self.menu.draw(canvas, top_of(area, 7.0 * ROW_HEIGHT), &rows);

        let (top, style) = (area.min.y + 7.0 * ROW_HEIGHT + 62.0, TextStyle::small(1.0).max_width(130.0));
        canvas.text("NO MISS / MET", vec2(area.max.x, top), style.right_aligned().paint(palette::LABEL));
        for (line, &(.., boss, attack)) in (1..).zip(&attacks).take(13) {
            let (y, record) = (top + 18.0 * line as f32, progress.attack(context.settings().difficulty, &attack.name));
            let style = style.paint(if line == self.part { palette::AMBER } else { palette::DIM });
            canvas.text(boss, vec2(area.min.x, y), style);
            canvas.text(&attack.name, vec2(area.min.x + 140.0, y), style.max_width(170.0));
            canvas.text(&format!("{} / {}", record.no_miss, record.met), vec2(area.max.x, y), style.right_aligned());
        }
    }

    fn caption(&self) -> &str {
        "Practice"
    }
}
