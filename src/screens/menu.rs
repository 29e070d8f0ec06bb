//! A column of choices, and the sheet that it lies on.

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
    /// Shown below the menu while it is selected.
    pub note: String,
}

#[derive(Default)]
pub enum Value {
    #[default]
    None,
    /// Left and right change it.
    Choice(String),
    /// From 0 to 1.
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

#[derive(Clone, Copy, PartialEq)]
pub enum MenuAction {
    Chosen,
    /// -1 for left, 1 for right.
    Adjusted(i8),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

/// The index `by` further round a ring of `count`.
pub fn cycle(index: usize, by: i8, count: usize) -> usize {
    (index as isize + isize::from(by)).rem_euclid(count.max(1) as isize) as usize
}

/// With its first letter a capital.
pub fn capitalised(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

impl Menu {
    /// Moves the cursor among `count` rows, and says what was done on the one that it is on.
    pub fn tick(&mut self, context: &mut ScreenContext, count: usize) -> Option<MenuAction> {
        self.selected = self.selected.min(count.saturating_sub(1));
        for nav in context.input.navs().collect::<Vec<_>>() {
            let (sound, pick) = match nav {
                Nav::Step(way) if way.y == 0 => ("menu-move", Some(MenuAction::Adjusted(way.x))),
                Nav::Step(way) => {
                    self.selected = cycle(self.selected, way.y, count);
                    ("menu-move", None)
                }
                Nav::Confirm => ("menu-confirm", Some(MenuAction::Chosen)),
                Nav::Back => ("menu-back", Some(MenuAction::Back)),
            };
            context.play_sound(sound);
            if pick.is_some() {
                return pick;
            }
        }
        None
    }

    /// The rows that fit in `area`, each with its index and its baseline's height, and the bar behind the selected.
    pub fn lay_out(&self, canvas: &mut Canvas, area: Rect, count: usize) -> Vec<(usize, f32)> {
        let fit = ((area.size().y / ROW_HEIGHT) as usize).max(1);
        let first = self.selected.saturating_sub(fit / 2).min(count.saturating_sub(fit));
        let baseline = |index: usize| area.min.y + (index - first) as f32 * ROW_HEIGHT + 18.0;
        let bar =
            Rect::around(vec2(area.center().x, baseline(self.selected) - 6.0), vec2(area.size().x + 36.0, ROW_HEIGHT));
        canvas.stretched(canvas.art.interface.bar, bar, palette::WHITE.faded(f32::from(count > 0)));
        if count > fit {
            let share = |rows: usize| area.size().y * rows as f32 / count as f32;
            canvas
                .fill(Rect::from_xywh([area.max.x + 12.0, area.min.y + share(first), 3.0, share(fit)]), palette::LABEL);
        }
        (first..count.min(first + fit)).map(|index| (index, baseline(index))).collect()
    }

    /// A row with no value is centred, in the large font.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        for (index, y) in self.lay_out(canvas, area, rows.len()) {
            let (Row { label, value, .. }, is_selected) = (&rows[index], index == self.selected);
            let paint = if is_selected { palette::AMBER } else { palette::STEEL };
            let (style, right) =
                (TextStyle::small(1.2).paint(paint).max_width(area.size().x * 0.58), vec2(area.max.x, y));
            let bright = style.right_aligned().paint(if is_selected { palette::WHITE } else { palette::LABEL });
            match value {
                Value::None => {
                    canvas.text(label, vec2(area.center().x, y + 1.0), TextStyle::large(0.58).centred().paint(paint));
                    continue;
                }
                Value::Choice(text) if is_selected => canvas.text(&format!("< {text} >"), right, bright),
                Value::Choice(text) | Value::Text(text) => canvas.text(text, right, bright),
                Value::Level(share) => {
                    for step in 0..10 {
                        let lit =
                            if step as f32 + 0.5 < share * 10.0 { palette::CYAN } else { palette::LABEL.faded(0.2) };
                        canvas.fill(Rect::from_xywh([right.x - 118.0 + 12.0 * step as f32, y - 11.0, 10.0, 11.0]), lit);
                    }
                }
            }
            canvas.text(label, vec2(area.min.x, y), style);
        }
        if let Some(row) = rows.get(self.selected) {
            let style = TextStyle::small(1.0).centred().max_width(area.size().x).paint(palette::LABEL);
            canvas.lines(&canvas.wrap(&row.note, style), vec2(area.center().x, area.max.y + 20.0), 14.0, style);
        }
    }
}

/// A titled panel in the middle of the dimmed field. Returns the area inside it.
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

/// One that takes up the field, with the menu keys below it.
pub fn draw_page(canvas: &mut Canvas, context: &ScreenContext, title: &str) -> Rect {
    let area = draw_dialog(canvas, title, vec2(456.0, 588.0));
    let [_, confirm, back] = context.input.hints();
    draw_hint(canvas, &format!("{confirm}: choose      {back}: back"));
    area
}

pub fn draw_hint(canvas: &mut Canvas, hint: &str) {
    canvas.text(
        hint,
        vec2(FIELD.center().x, 631.0),
        TextStyle::small(0.95).centred().max_width(464.0).paint(palette::STEEL),
    );
}

/// Its first so many units.
pub fn top_of(area: Rect, height: f32) -> Rect {
    Rect { max: area.max.with_y(area.min.y + height), ..area }
}
