//! The high scores of each difficulty, from which their replays start.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::menu::{Menu, Pick, capitalised, draw_page, round};
use super::{Screen, Shared, Turn, Viewer};
use crate::content::Difficulty;
use crate::view::{Art, Canvas, Pen, palette, with_commas};

pub struct HighScores {
    difficulty: Difficulty,
    menu: Menu,
}

impl HighScores {
    pub fn new(difficulty: Difficulty, selected: usize) -> Self {
        Self { difficulty, menu: Menu { selected } }
    }
}

/// As in `2026-01-31 09:05 UTC`, from a time that starts with those figures.
pub fn when(time: &str) -> String {
    format!("{} UTC", time.replace('T', " ").chars().take(16).collect::<String>())
}

impl Screen for HighScores {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        let replays: Vec<_> =
            shared.saves.scores.get().table(self.difficulty).map(|entry| entry.replay.clone()).collect();
        match self.menu.tick(shared, replays.len()) {
            Some(Pick::Turned(by)) => *self = Self::new(Difficulty::NAMES[round(self.difficulty as usize, by, 4)].1, 0),
            Some(Pick::Chosen) if !replays.is_empty() => {
                let mut files = shared.saves.replays.list().into_iter();
                match files.find(|(name, _)| replays[self.menu.selected].as_ref() == Some(name)) {
                    Some((_, path)) => return Viewer::open(&path, shared),
                    None => shared.notify("That game's replay is no longer there."),
                }
            }
            Some(_) => return Turn::Back,
            None => {}
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let room = draw_page(canvas, shared, "High scores");
        let name = format!("<  {}  >", capitalised(self.difficulty.name()));
        canvas.text(&name, vec2(240.0, room.min.y + 26.0), Pen::large(0.65).centred().paint(palette::AMBER));
        let table: Vec<_> = shared.saves.scores.get().table(self.difficulty).collect();
        let draw_line = |canvas: &mut Canvas, texts: [&str; 5], y: f32, pen: Pen| {
            let columns = [(18.0, pen.right()), (30.0, pen), (250.0, pen.right()), (268.0, pen), (388.0, pen.right())];
            for (text, (x, pen)) in texts.into_iter().zip(columns) {
                canvas.text(text, vec2(room.min.x + x, y), pen.within(if x == 268.0 { 80.0 } else { 106.0 }));
            }
        };
        draw_line(
            canvas,
            ["", "NAME", "SCORE", "SHIP", "STAGE"],
            room.min.y + 64.0,
            Pen::small(0.9).paint(palette::LABEL),
        );
        let rows = Rect { min: room.min + vec2(0.0, 74.0), ..room };
        let mut lines = self.menu.lay_out(canvas, rows, table.len());
        lines.extend((table.len()..10).map(|index| (index, rows.min.y + 18.0 + 26.0 * index as f32)));
        for (index, y) in lines {
            let (place, pen) = ((index + 1).to_string(), Pen::small(1.2));
            let Some(entry) = table.get(index) else {
                draw_line(canvas, [&place, "-", "-", "", ""], y, pen.paint(palette::DIM.faded(0.5)));
                continue;
            };
            let stage = if entry.cleared { "ALL".to_owned() } else { entry.stage.to_string() };
            let paint = if index == self.menu.selected { palette::AMBER } else { palette::WHITE };
            draw_line(
                canvas,
                [&place, &entry.name, &with_commas(entry.score), &entry.ship, &stage],
                y,
                pen.paint(paint),
            );
        }
        if let Some(entry) = table.get(self.menu.selected) {
            let details = [
                format!("{}      Continues: {}", when(&entry.time), entry.continues),
                format!("{} plays its replay.", shared.input.hints()[1]),
            ];
            canvas.lines(
                &details,
                vec2(240.0, room.max.y - 70.0),
                22.0,
                Pen::small(1.05).centred().paint(palette::LABEL),
            );
        }
    }

    fn caption(&self) -> &str {
        "High scores"
    }
}
