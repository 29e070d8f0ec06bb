//! The controls screen, which binds two keys and a pad's button to each action that the game has.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::footer::CONFIRM;
use super::menu::{Menu, MenuAction, capitalised, cycle, draw_page};
use super::{Screen, ScreenContext, Transition};
use crate::content::Content;
use crate::input::{Action, Bindings, Cell, Spot};
use crate::view::{Art, Canvas, TextStyle, palette};

/// The screen waits only this many ticks for a key, so that a player with just a pad is never stuck.
const WAIT_TICKS: u32 = 5 * 60;
/// The heading and the x of each column.
const COLUMNS: [(&str, f32); 3] = [("KEY", 210.0), ("OR", 300.0), ("PAD", 392.0)];

#[derive(Default)]
pub struct Rebinding {
    menu: Menu,
    /// The selected column.
    slot: usize,
    /// The ticks left in which to press the new key, or 0 if none is awaited.
    wait_ticks_left: u32,
}

/// The indices of the bindings' rows that are shown.
fn shown_rows(content: &Content) -> Vec<usize> {
    let is_in_game = |action| match action {
        Action::Blade => content.any_ship(Content::has_blade),
        Action::Bomb => content.any_ship(Content::has_bombs),
        _ => true,
    };
    Bindings::actions().enumerate().filter(|&(_, action)| is_in_game(action)).map(|(row, _)| row).collect()
}

impl Rebinding {
    fn bind_next_press(&mut self, row: usize, context: &mut ScreenContext) {
        self.wait_ticks_left = if context.input.asks_to_pause() { 0 } else { self.wait_ticks_left - 1 };
        let mut bindings = context.input.bindings.clone();
        let mut presses = context.input.presses().iter().filter(|press| !press.is_repeat);
        if presses.any(|press| bindings.bind(row, self.slot, press.source)) {
            context.change_settings(|settings| settings.bindings = bindings.to_names());
            context.play_sound("menu-confirm");
            self.wait_ticks_left = 0;
        }
    }
}

impl Screen for Rebinding {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let rows = shown_rows(art.content());
        if let Some(&row) = rows.get(self.menu.selected)
            && self.wait_ticks_left > 0
        {
            self.bind_next_press(row, context);
            return Transition::Stay;
        }
        let actions = rows.len();
        self.wait_ticks_left = 0;
        let tapped = context.input.presses().iter().find_map(|press| press.cell);
        if let Some(cell) = tapped.or(context.input.pointers.pointed()) {
            self.slot = cell.column;
        }
        match self.menu.tick(context, actions + 1) {
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Adjusted(by)) => self.slot = cycle(self.slot, by, COLUMNS.len()),
            Some(MenuAction::Chosen) if self.menu.selected == actions => {
                context.change_settings(|settings| settings.bindings = Bindings::default().to_names());
            }
            Some(MenuAction::Chosen) => self.wait_ticks_left = WAIT_TICKS,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, "Controls");
        for (heading, x) in COLUMNS {
            canvas.text(heading, vec2(x, area.min.y + 16.0), TextStyle::small(0.9).centred().paint(palette::LABEL));
        }
        let all: Vec<_> = context.input.bindings.rows().collect();
        let rows: Vec<_> = shown_rows(canvas.art.content()).into_iter().map(|row| all[row]).collect();
        for (index, y) in
            self.menu.lay_out(canvas, context, Rect { min: area.min + vec2(0.0, 26.0), ..area }, rows.len() + 1)
        {
            let is_selected = index == self.menu.selected;
            let style = TextStyle::small(1.2).paint(if is_selected { palette::AMBER } else { palette::STEEL });
            let Some((action, slots)) = rows.get(index) else {
                canvas.text("Restore the defaults", vec2(area.min.x, y), style);
                continue;
            };
            canvas.text(&capitalised(action), vec2(area.min.x, y), style);
            for (slot, (source, (_, x))) in slots.iter().zip(COLUMNS).enumerate() {
                let is_here = is_selected && slot == self.slot;
                let key = Rect::around(vec2(x, y - 6.0), vec2(84.0, 21.0));
                let cell = Some(Cell { row: index, column: slot });
                canvas.spots.push(Spot { cell, ..Spot::new(key.inflated(vec2(3.0, 2.0)), CONFIRM) });
                canvas.fill(key, if is_here { palette::AMBER.faded(0.35) } else { palette::STEEL.faded(0.08) });
                let label = source.map_or("-".to_owned(), |source| context.input.labels.of(source));
                let label = if is_here && self.wait_ticks_left > 0 { "?" } else { &label };
                canvas.text(label, vec2(x, y - 1.0), TextStyle::small(1.05).centred().max_width(78.0));
            }
        }
        let style = TextStyle::small(1.05).centred().max_width(380.0).paint(if self.wait_ticks_left > 0 {
            palette::AMBER
        } else {
            palette::LABEL
        });
        let note = match self.wait_ticks_left.div_ceil(60) {
            0 => "Menus always take the arrows, Enter and Esc. The left stick always steers.".to_owned(),
            seconds => format!("Press the new {} ({seconds})", if self.slot < 2 { "key" } else { "button" }),
        };
        canvas.lines(&canvas.wrap(&note, style), vec2(240.0, area.max.y - 60.0), 17.0, style);
    }

    fn caption(&self) -> &str {
        "Controls"
    }
}
