//! The lines along the bottom of a screen that say what each key does. They can be clicked, and for fingers they are
//! buttons.

use glam::{I8Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect};

use super::ScreenContext;
use crate::content::FIELD;
use crate::input::{Device, Meaning, Nav, Spot};
use crate::view::{Canvas, TextStyle, palette};

pub const CONFIRM: Meaning = Meaning::Nav(Nav::Confirm);
pub const BACK: Meaning = Meaning::Nav(Nav::Back);
pub const LEFT: Meaning = Meaning::Nav(Nav::Step(I8Vec2::NEG_X));
pub const RIGHT: Meaning = Meaning::Nav(Nav::Step(I8Vec2::X));
pub const UP: Meaning = Meaning::Nav(Nav::Step(I8Vec2::NEG_Y));
pub const DOWN: Meaning = Meaning::Nav(Nav::Step(I8Vec2::Y));

/// The baseline of the last line of hints.
const BASELINE: f32 = 631.0;
const HINT_STYLE: TextStyle = TextStyle::small(0.95).centred().max_width(464.0).paint(palette::STEEL);
/// The height of a line of hints, of buttons on the field, and of buttons that have room below it.
const HINT_HEIGHT: f32 = 16.0;
const LOW_BUTTON: f32 = 26.0;
const TALL_BUTTON: f32 = 68.0;
const MAX_BUTTON_WIDTH: f32 = 190.0;
/// The room on each side of a hint.
const PADDING: f32 = 11.0;

/// What a key does, and the word for that.
pub type Hint<'a> = (Meaning, &'a str);

/// Draws a line of help that cannot be pressed.
pub fn draw_help(canvas: &mut Canvas, help: &str) {
    canvas.text(help, vec2(FIELD.center().x, BASELINE), HINT_STYLE);
}

/// Makes the whole window a spot, under those that are drawn later.
pub fn tap_anywhere(canvas: &mut Canvas, meaning: Meaning) {
    canvas.spots.push(Spot::new(canvas.bounds, meaning));
}

/// The canvas must be clipped to the field, and is left so.
pub fn draw_footer(canvas: &mut Canvas, context: &ScreenContext, lines: &[&[Hint]]) {
    let has_room = canvas.bounds.max.y - FIELD.max.y >= TALL_BUTTON * lines.len() as f32;
    let is_below = has_room && context.input.device == Device::Touch;
    if is_below {
        canvas.clip(canvas.bounds);
    }
    for (index, line) in lines.iter().enumerate() {
        let lines_below = (lines.len() - 1 - index) as f32;
        let band = |top: f32, height| Rect::from_xywh([6.0, top, FIELD.size().x - 12.0, height]);
        if context.input.device != Device::Touch {
            draw_hints(canvas, context, line, BASELINE - HINT_HEIGHT * lines_below);
        } else if is_below {
            draw_buttons(
                canvas,
                context,
                line,
                band(FIELD.max.y + 4.0 + TALL_BUTTON * index as f32, TALL_BUTTON - 4.0),
            );
        } else {
            draw_buttons(canvas, context, line, band(FIELD.max.y - LOW_BUTTON * (lines_below + 1.0), LOW_BUTTON));
        }
    }
    if is_below {
        canvas.clip(FIELD);
    }
}

fn draw_hints(canvas: &mut Canvas, context: &ScreenContext, line: &[Hint], baseline: f32) {
    let texts: Vec<_> =
        line.iter().map(|&(meaning, word)| format!("{}: {word}", context.input.key_for(meaning))).collect();
    let widths: Vec<_> = texts.iter().map(|text| canvas.text_width(text, HINT_STYLE) + 2.0 * PADDING).collect();
    let whole: f32 = widths.iter().sum();
    let squeeze = (FIELD.size().x / whole).min(1.0);
    let mut left = FIELD.center().x - whole * squeeze / 2.0;
    for ((text, width), &(meaning, _)) in texts.iter().zip(widths).zip(line) {
        let area = Rect::from_xywh([left, baseline - 12.0, width * squeeze, HINT_HEIGHT]);
        let paint = if context.input.pointers.is_over(area) { palette::AMBER } else { palette::STEEL };
        let style = HINT_STYLE.max_width(area.size().x - PADDING).paint(paint);
        canvas.text(text, vec2(area.center().x, baseline), style);
        canvas.spots.push(Spot::new(area, meaning));
        left = area.max.x;
    }
}

fn draw_buttons(canvas: &mut Canvas, context: &ScreenContext, line: &[Hint], band: Rect) {
    let size = band.size().with_x((band.size().x / line.len() as f32).min(MAX_BUTTON_WIDTH));
    for (index, &(meaning, word)) in line.iter().enumerate() {
        let from_middle = index as f32 - (line.len() - 1) as f32 / 2.0;
        let area = Rect::around(band.center() + vec2(size.x * from_middle, 0.0), size);
        let paint = if context.input.pointers.is_over(area) { palette::AMBER } else { palette::LABEL };
        let face = RoundedRect::from(area.inflated(vec2(-12.0, -8.0 - size.y / 14.0))).inflated(8.0);
        canvas.fill_shape(face, palette::INK.faded(0.85));
        canvas.stroke(face, 1.5, paint.faded(0.7));
        let text_size = if size.y > LOW_BUTTON { 0.62 } else { 0.44 };
        let style = TextStyle::large(text_size).centred().max_width(size.x - 26.0).paint(palette::STEEL);
        canvas.text(word, area.center() + vec2(0.0, 12.0 * text_size), style);
        canvas.spots.push(Spot::new(area, meaning));
    }
}
