//! The choice of any stage or any single boss attack to practise.

use glam::vec2;

use super::menu::{LINE, Menu, Pick, Row, draw_page, round, top_of};
use super::start::{chosen_ship, ship_and_difficulty, turn_ship_or_difficulty};
use super::{Launch, Play, Screen, Shared, Turn};
use crate::content::{Attack, Content, Stage};
use crate::input::Action;
use crate::sim::{Setup, StartAt};
use crate::view::{Art, Canvas, Pen, palette};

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

    fn power(&self, content: &Content, shared: &Shared) -> usize {
        chosen_ship(content, shared).1.weapons.len().saturating_sub(self.weakness + 1)
    }

    fn start(&self, art: &Art, shared: &mut Shared) -> Turn {
        let content = art.content();
        let attack = self.part.checked_sub(1).and_then(|part| attacks(content, self.stage(content)).get(part).copied());
        let setup = Setup {
            stage: self.stage,
            ship: chosen_ship(content, shared).0,
            at: attack.map_or(StartAt::Beginning, |attack| attack.0),
            attack: attack.map(|attack| attack.1),
            power: Some(self.power(content, shared)),
            difficulty: shared.settings().difficulty,
            seed: self.launch.setup.seed,
            ..Setup::default()
        };
        let launch = Launch { setup, practice: Some(SPEEDS[self.speed]), ..self.launch };
        Play::start(art, shared, launch).map_or(Turn::Stay, Turn::open)
    }
}

impl Screen for Practice {
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn {
        let content = art.content();
        match (self.menu.tick(shared, 7), self.menu.selected) {
            (Some(Pick::Back), _) => return Turn::Back,
            (Some(Pick::Chosen), _) => return self.start(art, shared),
            (Some(Pick::Turned(by)), 0) => {
                (self.stage, self.part) = (round(self.stage, by, content.rules.stages.len()), 0)
            }
            (Some(Pick::Turned(by)), 1) => {
                self.part = round(self.part, by, attacks(content, self.stage(content)).len() + 1)
            }
            (Some(Pick::Turned(by)), row @ (2 | 3)) => turn_ship_or_difficulty(content, shared, row - 2, by),
            (Some(Pick::Turned(by)), 4) => {
                self.weakness = round(self.weakness, -by, chosen_ship(content, shared).1.weapons.len())
            }
            (Some(Pick::Turned(by)), 5) => self.speed = round(self.speed, -by, SPEEDS.len()),
            _ => {}
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let (room, content) = (draw_page(canvas, shared, "Practice"), canvas.art.content());
        let (stage, progress) = (self.stage(content), shared.saves.progress.get());
        let attacks = attacks(content, stage);
        let chosen = self.part.checked_sub(1).and_then(|part| attacks.get(part));
        let [ship, difficulty] = ship_and_difficulty(content, shared);
        let retry = shared.input.hint(Action::Retry);
        let rows = [
            Row::choice("Stage", format!("{}  {}", self.stage + 1, stage.name)),
            Row::choice("Part", chosen.map_or("Whole stage", |attack| &attack.3.name)),
            ship,
            difficulty,
            Row::choice("Power", self.power(content, shared) + 1),
            speed_row(SPEEDS[self.speed]),
            Row::new("Start").note(format!("{retry} starts again at once. Practice earns no high score.")),
        ];
        self.menu.draw(canvas, top_of(room, 7.0 * LINE), &rows);

        let (top, pen) = (room.min.y + 7.0 * LINE + 62.0, Pen::small(1.0).within(130.0));
        canvas.text("NO MISS / MET", vec2(room.max.x, top), pen.right().paint(palette::LABEL));
        for (line, &(.., boss, attack)) in (1..).zip(&attacks).take(13) {
            let (y, record) = (top + 18.0 * line as f32, progress.attack(shared.settings().difficulty, &attack.name));
            let pen = pen.paint(if line == self.part { palette::AMBER } else { palette::DIM });
            canvas.text(boss, vec2(room.min.x, y), pen);
            canvas.text(&attack.name, vec2(room.min.x + 140.0, y), pen.within(170.0));
            canvas.text(&format!("{} / {}", record.no_miss, record.met), vec2(room.max.x, y), pen.right());
        }
    }

    fn caption(&self) -> &str {
        "Practice"
    }
}
