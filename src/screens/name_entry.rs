//! The screen on which a high score is named, by typing or from a grid of letters.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::dialog::draw_dialog;
use super::footer::{CONFIRM, draw_help};
use super::menu::cycle;
use super::run::NewHighScore;
use super::{Destination, Launch, Screen, ScreenContext, Transition};
use crate::input::{Action, Device, Input, Nav, Press, Spot};
use crate::saves::{Entry, MAX_NAME_LENGTH};
use crate::view::{Art, Canvas, TextStyle, format_time, palette, with_commas};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
/// The grid has two keys after its letters, with these indices.
const DELETE: usize = LETTERS.len();
const DONE: usize = DELETE + 1;
const COLUMNS: usize = 10;

pub struct NameEntry {
    /// The entry as it is in the table, still under the last name used.
    entry: Entry,
    place: usize,
    name: String,
    cursor: usize,
    /// Whether the name is still the one that was offered, which the first letter replaces.
    is_untouched: bool,
    /// Whether the player has been typing since the cursor last moved.
    is_typing: bool,
    /// The game that starts afterwards, if the player chose to retry.
    retry: Option<Launch>,
}

impl NameEntry {
    pub fn new(NewHighScore { entry, place }: NewHighScore, retry: Option<Launch>) -> Self {
        let cursor = if entry.name.is_empty() { 0 } else { DONE };
        Self { name: entry.name.clone(), entry, place, cursor, is_untouched: true, is_typing: false, retry }
    }

    fn add_letter(&mut self, letter: char) {
        if std::mem::take(&mut self.is_untouched) {
            self.name.clear();
        }
        if self.name.chars().count() < MAX_NAME_LENGTH {
            self.name.push(letter.to_ascii_uppercase());
        }
    }

    fn delete_letter(&mut self) {
        self.is_untouched = false;
        self.name.pop();
    }

    /// Returns whether the name is finished. Letter keys type here, whatever they are bound to, except that Shoot picks
    /// the highlighted letter for a player who is not typing.
    fn handle_press(&mut self, press: Press, input: &Input) -> bool {
        let picks = !self.is_typing && input.bindings.action(press.source) == Some(Action::Shoot);
        let nav = press.source.fixed_nav().or(picks.then_some(Nav::Confirm));
        let on_pad = input.device == Device::Pad;
        if let Some(cell) = press.cell {
            self.cursor = cell.row.min(DONE);
        }
        self.is_typing |= nav.is_none() && press.text.is_some();
        match (nav, press.text) {
            (Some(Nav::Step(direction)), _) => {
                self.is_typing = false;
                let row = self.cursor / COLUMNS;
                let column = self.cursor % COLUMNS;
                self.cursor =
                    cycle(row, direction.y, (DONE + 1) / COLUMNS) * COLUMNS + cycle(column, direction.x, COLUMNS);
            }
            (Some(Nav::Confirm), _) if self.cursor == DONE => return true,
            (Some(Nav::Confirm), _) if self.cursor == DELETE => self.delete_letter(),
            (Some(Nav::Confirm), _) => self.add_letter(LETTERS[self.cursor].into()),
            (Some(Nav::Back), _) if !on_pad => return true,
            (Some(Nav::Back), _) | (None, Some('\u{8}' | '\u{7f}')) => self.delete_letter(),
            (None, Some(letter @ ' '..='~')) => {
                self.add_letter(letter);
                self.cursor = DONE;
            }
            (None, _) => {}
        }
        false
    }
}

impl Screen for NameEntry {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        if let Some(cell) = context.input.pointers.pointed() {
            self.cursor = cell.row.min(DONE);
        }
        for press in context.input.presses().to_vec() {
            context.play_sound("menu-move");
            if self.handle_press(press, &context.input) {
                let name = self.name.trim();
                context.saves.scores.change(|scores| scores.rename(&self.entry, name));
                context.change_settings(|settings| settings.name = name.to_owned());
                context.play_sound("menu-confirm");
                let table = Destination::HighScores { table: self.entry.table_id(), selected: self.place };
                return self.retry.map_or(Transition::Replace(table), Transition::Start);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_dialog(canvas, "High score", vec2(440.0, 400.0));
        let result = self.entry.clear_time().map_or_else(|| with_commas(self.entry.score), format_time);
        let headline = format!("No. {}     {result}", self.place + 1);
        canvas.text(&headline, vec2(240.0, area.min.y + 28.0), TextStyle::large(0.7).centred().paint(palette::AMBER));
        let mut letters = self.name.chars();
        for slot in 0..MAX_NAME_LENGTH {
            let at = vec2(240.0 + (slot as f32 - 3.5) * 36.0, area.min.y + 92.0);
            let is_next = slot == self.name.chars().count() && context.ticks % 40 < 24;
            canvas.fill(
                Rect::around(at + Vec2::Y * 7.0, vec2(30.0, 2.0)),
                if is_next { palette::AMBER } else { palette::LABEL },
            );
            canvas.text(&letters.next().unwrap_or(' ').to_string(), at, TextStyle::large(1.1).centred());
        }
        for index in 0..=DONE {
            let at = vec2(
                240.0 + ((index % COLUMNS) as f32 - 4.5) * 37.0,
                area.min.y + 158.0 + (index / COLUMNS) as f32 * 38.0,
            );
            let key = Rect::around(at - Vec2::Y * 7.0, Vec2::splat(33.0));
            canvas.spots.push(Spot::new(key.inflated(Vec2::splat(2.0)), CONFIRM).in_row(index));
            let paint = if index == self.cursor { palette::AMBER } else { palette::STEEL };
            canvas.fill(key, paint.faded(if index == self.cursor { 0.3 } else { 0.08 }));
            match LETTERS.get(index) {
                Some(&letter) => {
                    canvas.text(&char::from(letter).to_string(), at, TextStyle::large(0.6).centred().paint(paint))
                }
                None => canvas.text(
                    ["DEL", "END"][index - DELETE],
                    at - Vec2::Y * 2.0,
                    TextStyle::small(0.95).centred().paint(paint),
                ),
            }
        }
        let hint = match (context.input.device, self.is_typing) {
            (Device::Pad | Device::Touch, _) => "Pick your name, then END".to_owned(),
            (Device::Keys, true) => "Type your name, then Enter".to_owned(),
            (Device::Keys, false) => {
                format!("Type your name, or pick its letters with {}", context.input.hint(Action::Shoot))
            }
        };
        draw_help(canvas, &hint);
    }

    fn caption(&self) -> &str {
        "Enter your name"
    }
}
