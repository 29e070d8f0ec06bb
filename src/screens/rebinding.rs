//! The controls screen, which binds two keys and a pad's button to each action that the game has, and the keys
//! of two players who share a keyboard.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::dialog::draw_page;
use super::footer::CONFIRM;
use super::menu::{Menu, MenuAction, capitalised, cycle};
use super::{Screen, ScreenContext, Transition};
use crate::content::Content;
use crate::input::{Action, Bindings, Cell, Input, SharedKeys, Source, Spot};
use crate::view::{Art, Canvas, TextStyle, palette};

/// The screen waits only this many ticks for a key, so that a player with just a pad is never stuck.
const WAIT_TICKS: u32 = 5 * 60;
/// The heading and the x of each column.
const COLUMNS: [(&str, f32); 3] = [("KEY", 210.0), ("OR", 300.0), ("PAD", 392.0)];
/// The same, for two players on one keyboard.
const SHARED_COLUMNS: [(&str, f32); 2] = [("PLAYER 1", 260.0), ("PLAYER 2", 370.0)];
const SHARED_TITLE: &str = "Two on one keyboard";

#[derive(Default)]
pub struct Rebinding {
    menu: Menu,
    /// Whether it shows the keys of two players who share the keyboard.
    is_shared: bool,
    /// The selected column.
    slot: usize,
    /// The ticks left in which to press the new key, or 0 if none is awaited.
    wait_ticks_left: u32,
}

enum Line {
    /// An action, with its row in the bindings and what each column holds.
    Action {
        row: usize,
        name: &'static str,
        sources: Vec<Option<Source>>,
    },
    SharedKeys,
    Restore,
}

impl Rebinding {
    fn columns(&self) -> &'static [(&'static str, f32)] {
        if self.is_shared { &SHARED_COLUMNS } else { &COLUMNS }
    }

    fn lines(&self, content: &Content, input: &Input) -> Vec<Line> {
        let actions: Vec<_> = if self.is_shared {
            let rows = input.shared_keys.rows();
            rows.map(|(action, name, keys)| (action, name, keys.map(|key| Some(Source::Key(key))).to_vec())).collect()
        } else {
            let rows = Bindings::actions().zip(input.bindings.rows());
            rows.map(|(action, (name, slots))| (action, name, slots.to_vec())).collect()
        };
        let is_in_game = |action| match action {
            Action::Blade => content.any_ship(Content::has_blade),
            Action::Bomb => content.any_ship(Content::has_bombs),
            _ => true,
        };
        let shown = actions.into_iter().enumerate().filter(|(_, (action, ..))| is_in_game(*action));
        let mut lines: Vec<_> = shown.map(|(row, (_, name, sources))| Line::Action { row, name, sources }).collect();
        if !self.is_shared && content.rules.two_players.is_some() {
            lines.push(Line::SharedKeys);
        }
        lines.push(Line::Restore);
        lines
    }

    fn bind_next_press(&mut self, row: usize, context: &mut ScreenContext) {
        self.wait_ticks_left = if context.input.asks_to_pause() { 0 } else { self.wait_ticks_left - 1 };
        let mut bindings = context.input.bindings.clone();
        let mut shared_keys = context.input.shared_keys.clone();
        let mut presses = context.input.presses().iter().filter(|press| !press.is_repeat);
        let is_bound = if self.is_shared {
            presses.any(|press| shared_keys.bind(row, self.slot, press.source))
        } else {
            presses.any(|press| bindings.bind(row, self.slot, press.source))
        };
        if is_bound {
            self.save(context, &bindings, &shared_keys);
            context.play_sound("menu-confirm");
            self.wait_ticks_left = 0;
        }
    }

    /// Saves whichever of the two is shown.
    fn save(&self, context: &mut ScreenContext, bindings: &Bindings, shared_keys: &SharedKeys) {
        if self.is_shared {
            context.change_settings(|settings| settings.shared_keys = shared_keys.to_names());
        } else {
            context.change_settings(|settings| settings.bindings = bindings.to_names());
        }
    }
}

impl Screen for Rebinding {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let lines = self.lines(art.content(), &context.input);
        if let Some(&Line::Action { row, .. }) = lines.get(self.menu.selected)
            && self.wait_ticks_left > 0
        {
            self.bind_next_press(row, context);
            return Transition::Stay;
        }
        self.wait_ticks_left = 0;
        let tapped = context.input.presses().iter().find_map(|press| press.cell);
        if let Some(cell) = tapped.or(context.input.pointers.pointed()) {
            self.slot = cell.column.min(self.columns().len() - 1);
        }
        match self.menu.tick(context, lines.len()) {
            Some(MenuAction::Back) if self.is_shared => *self = Self::default(),
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Adjusted(by)) => self.slot = cycle(self.slot, by, self.columns().len()),
            Some(MenuAction::Chosen) => match lines[self.menu.selected] {
                Line::Action { .. } => self.wait_ticks_left = WAIT_TICKS,
                Line::SharedKeys => *self = Self { is_shared: true, ..Self::default() },
                Line::Restore => self.save(context, &Bindings::default(), &SharedKeys::default()),
            },
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, self.caption());
        for &(heading, x) in self.columns() {
            canvas.text(heading, vec2(x, area.min.y + 16.0), TextStyle::small(0.9).centred().paint(palette::LABEL));
        }
        let lines = self.lines(canvas.art.content(), &context.input);
        for (index, y) in
            self.menu.lay_out(canvas, context, Rect { min: area.min + vec2(0.0, 26.0), ..area }, lines.len())
        {
            let is_selected = index == self.menu.selected;
            let style = TextStyle::small(1.2).paint(if is_selected { palette::AMBER } else { palette::STEEL });
            let (name, sources) = match &lines[index] {
                Line::Action { name, sources, .. } => (capitalised(name), &sources[..]),
                Line::SharedKeys => (format!("{SHARED_TITLE}..."), &[][..]),
                Line::Restore => ("Restore the defaults".to_owned(), &[][..]),
            };
            canvas.text(&name, vec2(area.min.x, y), style);
            for (slot, (source, &(_, x))) in sources.iter().zip(self.columns()).enumerate() {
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
        if self.is_shared { SHARED_TITLE } else { "Controls" }
    }
}
