//! A menu: a column of rows with a cursor.

use std::cell::Cell;

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::footer::{CONFIRM, LEFT, RIGHT};
use crate::input::{Device, Meaning, Nav, Spot};
use crate::view::{Canvas, TextStyle, palette};

/// The width of a level's bar.
const LEVEL_WIDTH: f32 = 118.0;
/// A row answers to pointers this far beyond its text, on each side.
const ROW_MARGIN: f32 = 18.0;

/// Rows are taller for fingers.
pub fn row_height(context: &ScreenContext) -> f32 {
    if context.input.device == Device::Touch { 34.0 } else { 26.0 }
}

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
    /// The first row that was last drawn, and how many fitted. Only drawing knows how much room there is.
    shown: Cell<(usize, usize)>,
    /// How far the list has been pulled since it last moved by a row.
    scrolled: f32,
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
        let last = count.saturating_sub(1);
        if let Some(cell) = context.input.pointers.pointed().filter(|cell| cell.row != self.selected) {
            self.selected = cell.row;
            context.play_sound("menu-move");
        }
        self.scroll(context, count);
        self.selected = self.selected.min(last);
        for press in context.input.presses().to_vec() {
            if let Some(cell) = press.cell {
                self.selected = cell.row.min(last);
            }
            let Some(nav) = context.input.nav(press.source) else { continue };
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

    /// Moves a list that does not fit as a finger or the wheel asks, and keeps the cursor in view.
    fn scroll(&mut self, context: &ScreenContext, count: usize) {
        let (first, visible) = self.shown.get();
        self.scrolled += context.input.pointers.scroll() / row_height(context);
        let rows = self.scrolled.trunc();
        self.scrolled -= rows;
        if rows != 0.0 && (1..count).contains(&visible) {
            let first = first.saturating_add_signed(-rows as isize).min(count - visible);
            self.shown.set((first, visible));
            self.selected = self.selected.clamp(first, first + visible - 1);
        }
    }

    /// Draws the cursor and the scroll bar. Returns the index and the baseline's y of each row that fits in `area`.
    pub fn lay_out(&self, canvas: &mut Canvas, context: &ScreenContext, area: Rect, count: usize) -> Vec<(usize, f32)> {
        let height = row_height(context);
        let visible = ((area.size().y / height) as usize).max(1);
        let first = self.shown.get().0.clamp((self.selected + 1).saturating_sub(visible), self.selected);
        let first = first.min(count.saturating_sub(visible));
        self.shown.set((first, visible));
        let baseline = |index: usize| baseline_of_row(context, area, index - first);
        let opacity = if count > 0 { 1.0 } else { 0.0 };
        let bar = row_area(context, area, baseline(self.selected));
        canvas.stretched(canvas.art.interface.bar, bar, palette::WHITE.faded(opacity));
        if count > visible {
            let share = |rows: usize| area.size().y * rows as f32 / count as f32;
            canvas.fill(
                Rect::from_xywh([area.max.x + 12.0, area.min.y + share(first), 3.0, share(visible)]),
                palette::LABEL,
            );
        }
        let rows: Vec<_> = (first..count.min(first + visible)).map(|index| (index, baseline(index))).collect();
        canvas
            .spots
            .extend(rows.iter().map(|&(index, y)| Spot::new(row_area(context, area, y), CONFIRM).in_row(index)));
        rows
    }

    /// Draws the rows and the selected one's note. A row with no value is centred, in the large font. Returns what
    /// [`Self::lay_out`] does.
    pub fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, area: Rect, rows: &[Row]) -> Vec<(usize, f32)> {
        let baselines = self.lay_out(canvas, context, area, rows.len());
        for &(index, y) in &baselines {
            let Row { label, value, .. } = &rows[index];
            let is_selected = index == self.selected;
            let has_arrows = is_selected || context.input.device == Device::Touch;
            let paint = if is_selected { palette::AMBER } else { palette::STEEL };
            let style = TextStyle::small(1.2).paint(paint).max_width(area.size().x * 0.58);
            let right = vec2(area.max.x, y);
            let value_style = style.right_aligned().paint(if is_selected { palette::WHITE } else { palette::LABEL });
            let row = row_area(context, area, y);
            match value {
                Value::None => {
                    canvas.text(label, vec2(area.center().x, y + 1.0), TextStyle::large(0.58).centred().paint(paint));
                    continue;
                }
                Value::Choice(text) => {
                    let with_arrows = format!("< {text} >");
                    canvas.text(if has_arrows { &with_arrows } else { text }, right, value_style);
                    add_value_spots(canvas, row, index, canvas.text_width(&with_arrows, value_style));
                }
                Value::Text(text) => {
                    let room = area.size().x - canvas.text_width(label, style) - 8.0;
                    canvas.text(text, right, value_style.max_width(room));
                }
                Value::Level(share) => {
                    draw_level(canvas, *share, right);
                    if has_arrows {
                        canvas.text("<", right - Vec2::X * (LEVEL_WIDTH + 5.0), value_style);
                        canvas.text(">", right + Vec2::X * 13.0, value_style);
                    }
                    add_value_spots(canvas, row, index, LEVEL_WIDTH);
                }
            }
            canvas.text(label, vec2(area.min.x, y), style);
        }
        if let Some(row) = rows.get(self.selected) {
            let style = TextStyle::small(1.0).centred().max_width(area.size().x).paint(palette::LABEL);
            canvas.lines(&canvas.wrap(&row.note, style), vec2(area.center().x, area.max.y + 20.0), 14.0, style);
        }
        baselines
    }
}

/// The baseline's y of the row that has so many above it in an area.
pub fn baseline_of_row(context: &ScreenContext, area: Rect, rows_above: usize) -> f32 {
    area.min.y + (rows_above as f32 + 0.5) * row_height(context) + 5.0
}

fn row_area(context: &ScreenContext, area: Rect, baseline: f32) -> Rect {
    Rect::around(vec2(area.center().x, baseline - 6.0), vec2(area.size().x + 2.0 * ROW_MARGIN, row_height(context)))
}

/// The left half of a row's value steps it down, and the right half steps it up. The rest of the row only selects it.
fn add_value_spots(canvas: &mut Canvas, row: Rect, index: usize, value_width: f32) {
    let middle = row.max.x - ROW_MARGIN - value_width / 2.0;
    let lefts = [(row.min.x, Meaning::Pick), (middle - value_width / 2.0 - 2.0 * ROW_MARGIN, LEFT), (middle, RIGHT)];
    for (left, meaning) in lefts {
        canvas.spots.push(Spot::new(Rect { min: row.min.with_x(left), ..row }, meaning).in_row(index));
    }
}

/// Draws a bar of ten steps, whose baseline ends at `right`.
fn draw_level(canvas: &mut Canvas, share: f32, right: Vec2) {
    for step in 0..10 {
        let paint = if step as f32 + 0.5 < share * 10.0 { palette::CYAN } else { palette::LABEL.faded(0.2) };
        canvas.fill(Rect::from_xywh([right.x - LEVEL_WIDTH + 12.0 * step as f32, right.y - 11.0, 10.0, 11.0]), paint);
    }
}

/// Whether the player has just confirmed or gone back, on a screen that has no rows to choose from.
pub fn is_dismissed(context: &mut ScreenContext) -> bool {
    matches!(Menu::default().tick(context, 1), Some(MenuAction::Chosen | MenuAction::Back))
}
