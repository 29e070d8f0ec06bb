//! What is shown in place of a stage whose pictures are still being fetched.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::footer::{BACK, draw_footer};
use crate::content::FIELD;
use crate::platform::Fetch;
use crate::view::{Canvas, TextStyle, palette};

pub fn draw_loading(canvas: &mut Canvas, context: &ScreenContext, fetch: &Fetch, can_go_back: bool) {
    canvas.tiled(canvas.art.interface.wall, 0, Vec2::ZERO, canvas.bounds, palette::WHITE);
    canvas.clip(FIELD);
    canvas.fill(FIELD, palette::INK);
    canvas.text("Loading", vec2(240.0, 296.0), TextStyle::large(0.9).centred());
    match fetch {
        Fetch::Done => {}
        Fetch::Underway(share) => {
            canvas.fill(Rect::from_xywh([120.0, 322.0, 240.0, 5.0]), palette::LABEL.faded(0.25));
            canvas.fill(Rect::from_xywh([120.0, 322.0, 240.0 * share, 5.0]), palette::CYAN);
        }
        Fetch::Failed(why) => {
            let style = TextStyle::small(1.2).centred().max_width(400.0).paint(palette::AMBER);
            canvas.lines(&canvas.wrap(why, style), vec2(240.0, 332.0), 20.0, style);
        }
    }
    if can_go_back {
        draw_footer(canvas, context, &[&[(BACK, "back")]]);
    }
}
