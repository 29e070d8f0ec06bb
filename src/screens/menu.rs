//! The parts that menus are made of: a column of rows with a cursor, and the dialog that it lies on.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::ScreenContext;
use crate::content::FIELD;
use crate::input::Nav;
use crate::view::{Canvas, TextStyle, palette};

pub const ROW_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: Value,
    /// The note shows below the menu while the row is selected.
    pub note: String,
}

#[derive(Default)]
pub enum Value {
    #[default]
    None,
    /// A value that left and right change.
    Choice(String),
    /// A bar that is filled from 0 to 1.
    Level(f32),
    Text(String),
}

impl Row {
    pub fn new(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }

    pub fn choice(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Choice(value.to_string()), ..Self::new(label) }
    }

    pub fn note(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }
}

/// What the player did on the selected row.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuAction {
    Chosen,
    /// The player pressed left, which is -1, or right, which is 1.
    Adjusted(i8),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

/// Moves an index among `count` items, and wraps round at either end.
pub fn cycle(index: usize, by: i8, count: usize) -> usize {
    (index as isize + isize::from(by)).rem_euclid(count.max(1) as isize) as usize
}

/// Makes the first letter a capital.
pub fn capitalised(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

impl Menu {
    /// Moves the cursor among `count` rows, and returns what the player did on the selected one.
    pub fn tick(&mut self, context: &mut ScreenContext, count: usize) -> Option<MenuAction> {
        self.selected = self.selected.min(count.saturating_sub(1));
        for nav in context.input.navs().collect::<Vec<_>>() {
            let (sound, action) = match nav {
                Nav::Step(direction) if direction.y == 0 => ("menu-move", Some(MenuAction::Adjusted(direction.x))),
                Nav::Step(direction) => {
                    self.selected = cycle(self.selected, direction.y, count);
                    ("menu-move", None)
                }
                Nav::Confirm => ("menu-confirm", Some(MenuAction::Chosen)),
                Nav::Back => ("menu-back", Some(MenuAction::Back)),
            };
            context.play_sound(sound);
            if action.is_some() {
                return action;
            }
        }
        None
    }

    /// Draws the cursor and the scroll bar. Returns the index and the baseline's y of each row that fits in `area`.
    pub fn lay_out(&self, canvas: &mut Canvas, area: Rect, count: usize) -> Vec<(usize, f32)> {
        let visible_rows = ((area.size().y / ROW_HEIGHT) as usize).max(1);
        let first = self.selected.saturating_sub(visible_rows / 2).min(count.saturating_sub(visible_rows));
        let baseline = |index: usize| area.min.y + (index - first) as f32 * ROW_HEIGHT + 18.0;
        let bar =
            Rect::around(vec2(area.center().x, baseline(self.selected) - 6.0), vec2(area.size().x + 36.0, ROW_HEIGHT));
        let opacity = if count > 0 { 1.0 } else { 0.0 };
        canvas.stretched(canvas.art.interface.bar, bar, palette::WHITE.faded(opacity));
        if count > visible_rows {
            let share = |rows: usize| area.size().y * rows as f32 / count as f32;
            canvas.fill(
                Rect::from_xywh([area.max.x + 12.0, area.min.y + share(first), 3.0, share(visible_rows)]),
                palette::LABEL,
            );
        }
        (first..count.min(first + visible_rows)).map(|index| (index, baseline(index))).collect()
    }

    /// Draws the rows and the selected one's note. A row with no value is centred, in the large font.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        for (index, y) in self.lay_out(canvas, area, rows.len()) {
            let Row { label, value, .. } = &rows[index];
            let is_selected = index == self.selected;
            let paint = if is_selected { palette::AMBER } else { palette::STEEL };
            let style = TextStyle::small(1.2).paint(paint).max_width(area.size().x * 0.58);
            let right = vec2(area.max.x, y);
            let value_style = style.right_aligned().paint(if is_selected { palette::WHITE } else { palette::LABEL });
            match value {
                Value::None => {
                    canvas.text(label, vec2(area.center().x, y + 1.0), TextStyle::large(0.58).centred().paint(paint));
                    continue;
                }
                Value::Choice(text) if is_selected => canvas.text(&format!("< {text} >"), right, value_style),
                Value::Choice(text) | Value::Text(text) => canvas.text(text, right, value_style),
                Value::Level(share) => draw_level(canvas, *share, right),
            }
            canvas.text(label, vec2(area.min.x, y), style);
        }
        if let Some(row) = rows.get(self.selected) {
            let style = TextStyle::small(1.0).centred().max_width(area.size().x).paint(palette::LABEL);
            canvas.lines(&canvas.wrap(&row.note, style), vec2(area.center().x, area.max.y + 20.0), 14.0, style);
        }
    }
}

/// Draws a bar of ten steps, whose baseline ends at `right`.
fn draw_level(canvas: &mut Canvas, share: f32, right: Vec2) {
    for step in 0..10 {
        let paint = if step as f32 + 0.5 < share * 10.0 { palette::CYAN } else { palette::LABEL.faded(0.2) };
        canvas.fill(Rect::from_xywh([right.x - 118.0 + 12.0 * step as f32, right.y - 11.0, 10.0, 11.0]), paint);
    }
}

/// Draws a titled panel in the middle of the dimmed field, and returns the area inside it.
pub fn draw_dialog(canvas: &mut Canvas, title: &str, size: Vec2) -> Rect {
    let panel = Rect::around(FIELD.center(), size);
    canvas.fill(FIELD, palette::INK.faded(0.45));
    canvas.panel(panel);
    canvas.text(
        title,
        vec2(panel.center().x, panel.min.y + 52.0),
        TextStyle::large(0.95).centred().max_width(size.x - 60.0),
    );
    canvas
        .fill(Rect::from_xywh([panel.min.x + 30.0, panel.min.y + 64.0, size.x - 60.0, 1.0]), palette::LABEL.faded(0.4));
    Rect { min: panel.min + vec2(34.0, 74.0), max: panel.max - vec2(34.0, 22.0) }
}

/// Draws a dialog that fills the field, with the menu keys below it, and returns the area inside it.
pub fn draw_page(canvas: &mut Canvas, context: &ScreenContext, title: &str) -> Rect {
    let area = draw_dialog(canvas, title, vec2(456.0, 588.0));
    let [_, confirm, back] = context.input.hints();
    draw_hint(canvas, &format!("{confirm}: choose      {back}: back"));
    area
}

/// Draws a line of help along the bottom of the field.
pub fn draw_hint(canvas: &mut Canvas, hint: &str) {
    canvas.text(
        hint,
        vec2(FIELD.center().x, 631.0),
        TextStyle::small(0.95).centred().max_width(464.0).paint(palette::STEEL),
    );
}

/// The top `height` units of an area.
pub fn top_of(area: Rect, height: f32) -> Rect {
    Rect { max: area.max.with_y(area.min.y + height), ..area }
}

/// Whether the player has just confirmed or gone back, on a screen that has no rows to choose from.
pub fn is_dismissed(context: &mut ScreenContext) -> bool {
    matches!(Menu::default().tick(context, 1), Some(MenuAction::Chosen | MenuAction::Back))
}
