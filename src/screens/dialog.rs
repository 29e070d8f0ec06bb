//! The panel that a menu or a page lies on.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::footer::{BACK, CONFIRM, LEFT, RIGHT, draw_footer};
use crate::content::FIELD;
use crate::input::{Device, Spot};
use crate::view::{Canvas, TextStyle, palette};

/// Draws a name between two arrows, in the middle of the field. Its halves step to the left and to the right.
pub fn draw_pager(canvas: &mut Canvas, name: &str, baseline: f32, style: TextStyle) {
    canvas.text(&format!("<  {name}  >"), vec2(FIELD.center().x, baseline), style.centred());
    for (left, meaning) in [(40.0, LEFT), (240.0, RIGHT)] {
        canvas.spots.push(Spot::new(Rect::from_xywh([left, baseline - 26.0, 200.0, 44.0]), meaning));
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
    canvas.rule(panel.min + vec2(30.0, 64.0), size.x - 60.0, palette::LABEL.faded(0.4));
    Rect { min: panel.min + vec2(34.0, 74.0), max: panel.max - vec2(34.0, 22.0) }
}

/// Draws a dialog that fills the field, and returns the area inside it.
pub fn draw_bare_page(canvas: &mut Canvas, title: &str) -> Rect {
    draw_dialog(canvas, title, vec2(456.0, 588.0))
}

/// The same, with the menu keys below it.
pub fn draw_page(canvas: &mut Canvas, context: &ScreenContext, title: &str) -> Rect {
    let area = draw_bare_page(canvas, title);
    draw_menu_keys(canvas, context);
    area
}

/// A finger chooses a row by tapping it, and needs a button only to go back.
pub fn draw_menu_keys(canvas: &mut Canvas, context: &ScreenContext) {
    let hints = [(CONFIRM, "choose"), (BACK, "back")];
    draw_footer(canvas, context, &[if context.input.device == Device::Touch { &hints[1..] } else { &hints }]);
}

/// The top `height` units of an area.
pub fn top_of(area: Rect, height: f32) -> Rect {
    Rect { max: area.max.with_y(area.min.y + height), ..area }
}
