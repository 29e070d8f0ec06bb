//! The screen on which a stage, or a single attack of a boss, is chosen for practice.

use glam::vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;

use super::dialog::{draw_page, top_of};
use super::menu::{Menu, MenuAction, Row, cycle, row_height};
use super::ship_select::{chosen_ship, cycle_difficulty, cycle_ship, difficulty_row, ship_row};
use super::{Destination, Launch, Screen, ScreenContext, Transition};
use crate::content::{Attack, Content, Stage};
use crate::input::{Action, Device};
use crate::saves::PracticePart;
use crate::sim::{Setup, StartAt};
use crate::view::{Art, Canvas, TextStyle, palette, with_commas};

/// The speeds that practice offers, as shares of full speed.
pub const SPEEDS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];

/// The height of a line in the list of records.
const RECORD_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy)]
enum Choice {
    Stage,
    Part,
    Ship,
    Difficulty,
    Power,
    Speed,
    Start,
}

/// The game's stages, and its secret one if the player has met it.
fn stages(content: &Content, context: &ScreenContext) -> Vec<Id<Stage>> {
    let mut stages = content.rules.stages.clone();
    if context.saves.progress.get().has_met_secret {
        stages.extend(content.rules.secret.as_ref().map(|secret| secret.stage));
    }
    stages
}

/// The rows from the top, without those that the game gives no choice in.
fn choices(content: &Content, context: &ScreenContext) -> Vec<Choice> {
    let all = [
        (Choice::Stage, stages(content, context).len() > 1),
        (Choice::Part, content.has_bosses()),
        (Choice::Ship, content.rules.ships.len() > 1),
        (Choice::Difficulty, true),
        (Choice::Power, content.any_ship(Content::has_power_levels)),
        (Choice::Speed, true),
        (Choice::Start, true),
    ];
    all.into_iter().filter(|&(_, is_offered)| is_offered).map(|(choice, _)| choice).collect()
}

pub struct Practice {
    launch: Launch,
    menu: Menu,
    stage: usize,
    /// Part 0 is the whole stage, and the parts after it are its bosses' attacks.
    part: usize,
    /// How many levels below its highest power the ship starts.
    power_drop: usize,
    /// The chosen speed's index in `SPEEDS`.
    speed: usize,
}

/// One of the boss attacks that a stage offers.
#[derive(Clone, Copy)]
struct BossAttack<'a> {
    start_at: StartAt,
    /// The attack's index among those of its boss.
    index: usize,
    boss: &'a str,
    attack: &'a Attack,
}

/// The attacks of the stage's mid-boss, if it has one, and then those of its boss.
fn attacks<'a>(content: &'a Content, stage: &Stage) -> Vec<BossAttack<'a>> {
    let bosses: Vec<_> =
        stage.entrances.iter().filter_map(|entrance| content.enemies[entrance.enemy].boss.as_ref()).collect();
    let fights = match bosses[..] {
        [] => vec![],
        [boss] => vec![(StartAt::Boss, boss)],
        [midboss, .., boss] => vec![(StartAt::Midboss, midboss), (StartAt::Boss, boss)],
    };
    let mut attacks = Vec::new();
    for (start_at, boss) in fights {
        for (index, attack) in boss.attacks.iter().enumerate() {
            attacks.push(BossAttack { start_at, index, boss: &boss.name, attack });
        }
    }
    attacks
}

pub fn speed_row(speed: f32) -> Row {
    Row::choice("Speed", format!("{}%", speed * 100.0))
}

impl Practice {
    pub fn new(launch: Launch) -> Self {
        Self { launch, menu: Menu::default(), stage: 0, part: 0, power_drop: 0, speed: 0 }
    }

    fn stage_id(&self, content: &Content, context: &ScreenContext) -> Id<Stage> {
        let stages = stages(content, context);
        stages[self.stage.min(stages.len() - 1)]
    }

    fn stage<'a>(&self, content: &'a Content, context: &ScreenContext) -> &'a Stage {
        &content.stages[self.stage_id(content, context)]
    }

    /// Lists the records of the whole stage and of each of its attacks, for the chosen ship and difficulty.
    fn draw_records(&self, canvas: &mut Canvas, context: &ScreenContext, area: Rect) {
        let content = canvas.art.content();
        let progress = context.saves.progress.get();
        let difficulty = context.settings().difficulty;
        let ship = &chosen_ship(content, context).1.name;
        let stage = content.stages.name(self.stage_id(content, context));
        let attacks = attacks(content, self.stage(content, context));
        let draw_line = |canvas: &mut Canvas, texts: [&str; 5], line: usize, style: TextStyle| {
            let right = style.right_aligned();
            let columns = [
                (0.0, style, 76.0),
                (88.0, style, 116.0),
                (284.0, right, 74.0),
                (302.0, style.centred(), 24.0),
                (388.0, right, 80.0),
            ];
            for (text, (x, style, width)) in texts.into_iter().zip(columns) {
                canvas.text(text, area.min + vec2(x, RECORD_HEIGHT * line as f32), style.max_width(width));
            }
        };
        let met = if attacks.is_empty() { "" } else { "NO MISS/MET" };
        draw_line(canvas, ["", "", "BEST", "", met], 0, TextStyle::small(0.9).paint(palette::LABEL));
        // A list that is too long moves up to keep the chosen part in view.
        let visible = (area.size().y / RECORD_HEIGHT) as usize;
        let parts = [None].into_iter().chain(attacks.iter().map(Some)).enumerate();
        for (line, (part, attack)) in (1..=visible).zip(parts.skip((self.part + 1).saturating_sub(visible))) {
            let name = attack.map(|attack| attack.attack.name.as_str());
            let best = progress.practice_best(PracticePart { difficulty, ship, stage, attack: name });
            let grade = best.and_then(|best| content.rules.hitframe.as_ref()?.grade(best.hitframes, best.openings));
            let met = name.map(|name| progress.attack(difficulty, name));
            let texts = [
                attack.map_or("", |attack| attack.boss),
                name.unwrap_or("Whole stage"),
                &best.map_or_else(|| "-".to_owned(), |best| with_commas(best.score)),
                grade.map_or("", |grade| &grade.name),
                &met.map(|record| format!("{} / {}", record.no_miss, record.met)).unwrap_or_default(),
            ];
            let paint = if part == self.part { palette::AMBER } else { palette::DIM };
            draw_line(canvas, texts, line, TextStyle::small(1.0).paint(paint));
        }
    }

    fn power(&self, content: &Content, context: &ScreenContext) -> usize {
        chosen_ship(content, context).1.weapons.len().saturating_sub(self.power_drop + 1)
    }

    /// Changes the value of the selected row.
    fn adjust(&mut self, content: &Content, context: &mut ScreenContext, by: i8) {
        match choices(content, context)[self.menu.selected] {
            Choice::Stage => {
                self.stage = cycle(self.stage, by, stages(content, context).len());
                self.part = 0;
            }
            Choice::Part => self.part = cycle(self.part, by, attacks(content, self.stage(content, context)).len() + 1),
            Choice::Ship => cycle_ship(content, context, by),
            Choice::Difficulty => cycle_difficulty(context, by),
            Choice::Power => {
                self.power_drop = cycle(self.power_drop, -by, chosen_ship(content, context).1.weapons.len())
            }
            Choice::Speed => self.speed = cycle(self.speed, -by, SPEEDS.len()),
            Choice::Start => {}
        }
    }

    fn start(&self, art: &Art, context: &ScreenContext) -> Transition {
        let content = art.content();
        let attack =
            self.part.checked_sub(1).and_then(|part| attacks(content, self.stage(content, context)).get(part).copied());
        let setup = Setup {
            stage: self.stage,
            ship: chosen_ship(content, context).0,
            at: attack.map_or(StartAt::Beginning, |attack| attack.start_at),
            attack: attack.map(|attack| attack.index),
            power: Some(self.power(content, context)),
            difficulty: context.settings().difficulty,
            seed: self.launch.setup.seed,
            ..Setup::default()
        };
        let launch = Launch { setup, practice: Some(SPEEDS[self.speed]), ..self.launch };
        Transition::Open(Destination::Play(launch))
    }
}

impl Screen for Practice {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let content = art.content();
        let count = choices(content, context).len();
        match self.menu.tick(context, count) {
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Chosen) => return self.start(art, context),
            Some(MenuAction::Adjusted(by)) => self.adjust(content, context, by),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, "Practice");
        let content = canvas.art.content();
        let stage = self.stage(content, context);
        let attacks = attacks(content, stage);
        let chosen = self.part.checked_sub(1).and_then(|part| attacks.get(part));
        let retry = match context.input.device {
            Device::Touch => String::new(),
            Device::Keys | Device::Pad => format!("{} starts again at once. ", context.input.hint(Action::Retry)),
        };
        let row = |choice| match choice {
            Choice::Stage => Row::choice("Stage", format!("{}  {}", self.stage + 1, stage.name)),
            Choice::Part => Row::choice("Part", chosen.map_or("Whole stage", |chosen| &chosen.attack.name)),
            Choice::Ship => ship_row(content, context),
            Choice::Difficulty => difficulty_row(content, context),
            Choice::Power => Row::choice("Power", self.power(content, context) + 1),
            Choice::Speed => speed_row(SPEEDS[self.speed]),
            Choice::Start => Row::new("Start").note(format!("{retry}Records count at full speed.")),
        };
        let rows: Vec<_> = choices(content, context).into_iter().map(row).collect();
        let height = rows.len() as f32 * row_height(context);
        self.menu.draw(canvas, context, top_of(area, height), &rows);

        self.draw_records(canvas, context, Rect { min: area.min + vec2(0.0, height + 62.0), ..area });
    }

    fn caption(&self) -> &str {
        "Practice"
    }
}
