//! The screen on which a stage, or a single attack of a boss, is chosen for practice.

use glam::vec2;

use super::menu::{Menu, MenuAction, Row, cycle, draw_page, row_height, top_of};
use super::ship_select::{chosen_ship, cycle_difficulty, cycle_ship, difficulty_row, ship_row};
use super::{Destination, Launch, Screen, ScreenContext, Transition};
use crate::content::{Attack, Content, Stage};
use crate::input::{Action, Device};
use crate::sim::{Setup, StartAt};
use crate::view::{Art, Canvas, TextStyle, palette};

/// The speeds that practice offers, as shares of full speed.
pub const SPEEDS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];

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

/// The rows from the top, without those that the game gives no choice in.
fn choices(content: &Content) -> Vec<Choice> {
    let all = [
        (Choice::Stage, content.rules.stages.len() > 1),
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

    fn stage<'a>(&self, content: &'a Content) -> &'a Stage {
        &content.stages[content.rules.stages[self.stage.min(content.rules.stages.len() - 1)]]
    }

    fn power(&self, content: &Content, context: &ScreenContext) -> usize {
        chosen_ship(content, context).1.weapons.len().saturating_sub(self.power_drop + 1)
    }

    /// Changes the value of the selected row.
    fn adjust(&mut self, content: &Content, context: &mut ScreenContext, by: i8) {
        match choices(content)[self.menu.selected] {
            Choice::Stage => {
                self.stage = cycle(self.stage, by, content.rules.stages.len());
                self.part = 0;
            }
            Choice::Part => self.part = cycle(self.part, by, attacks(content, self.stage(content)).len() + 1),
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
        let attack = self.part.checked_sub(1).and_then(|part| attacks(content, self.stage(content)).get(part).copied());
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
        match self.menu.tick(context, choices(content).len()) {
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
        let stage = self.stage(content);
        let progress = context.saves.progress.get();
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
            Choice::Start => Row::new("Start").note(format!("{retry}Practice earns no high score.")),
        };
        let rows: Vec<_> = choices(content).into_iter().map(row).collect();
        let height = rows.len() as f32 * row_height(context);
        self.menu.draw(canvas, context, top_of(area, height), &rows);

        if attacks.is_empty() {
            return;
        }
        let top = area.min.y + height + 62.0;
        let style = TextStyle::small(1.0).max_width(130.0);
        canvas.text("NO MISS / MET", vec2(area.max.x, top), style.right_aligned().paint(palette::LABEL));
        for (line, &BossAttack { boss, attack, .. }) in (1..).zip(&attacks).take(((area.max.y - top) / 18.0) as usize) {
            let y = top + 18.0 * line as f32;
            let record = progress.attack(context.settings().difficulty, &attack.name);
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
