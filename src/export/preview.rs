//! Draws an animation with its boxes in force, as a GIF.

use glam::{UVec2, Vec2};
use hitframe_core::files::Project;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{Animation, Frame, Play, Sprite};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, ImageResult, Pixel, Rgba, RgbaImage};

use crate::content::TICKS_PER_SECOND;
use crate::view::box_rgb;

/// The picture is zoomed until its longer side has about this many pixels.
const SIDE: f32 = 384.0;
/// The empty border around it, in pixels of the picture.
const MARGIN: f32 = 8.0;
const BACKDROP: Rgba<u8> = Rgba([0x2b, 0x3a, 0x4c, 0xff]);
/// The width of a box's outline, in pixels of the picture.
const OUTLINE: f32 = 2.0;
const FILL_OPACITY: u8 = 56;
/// A GIF counts in hundredths of a second, and browsers slow down a frame that is shorter than this many.
const MIN_HUNDREDTHS: u64 = 2;
/// An animation that plays once rests on its last frame for this many ticks, and then starts again.
const REST_TICKS: u32 = TICKS_PER_SECOND / 2;
/// From 1 to 30. A higher speed chooses the palette less carefully.
const PALETTE_SPEED: i32 = 10;

/// The bytes of a GIF that plays one cycle of the animation again and again.
pub fn animated_picture(
    sprite: &Sprite,
    animation: &Animation,
    sheet: &RgbaImage,
    project: &Project,
) -> ImageResult<Vec<u8>> {
    let (view, size) = view_of(sprite, animation);
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, PALETTE_SPEED);
    encoder.set_repeat(Repeat::Infinite)?;
    let length = animation.length();
    let (mut age, mut hundredths_shown) = (0, 0);
    while age < length {
        let frame = animation.frame_at(age);
        age += frame.ticks;
        let rest = if age == length && animation.play == Play::Once { REST_TICKS } else { 0 };
        // Each frame ends as near to its true time as it can, so that the rounding does not add up.
        let due = u64::from(age + rest) * 100 / u64::from(TICKS_PER_SECOND);
        let hundredths = due.saturating_sub(hundredths_shown).clamp(MIN_HUNDREDTHS, u16::MAX.into());
        hundredths_shown += hundredths;
        let mut canvas = draw_picture(frame, sheet, view, size);
        draw_boxes(&mut canvas, sprite, frame, view, project);
        let delay = Delay::from_numer_denom_ms(hundredths as u32 * 10, 1);
        encoder.encode_frame(image::Frame::from_parts(canvas, 0, 0, delay))?;
    }
    drop(encoder);
    Ok(bytes)
}

/// The placement that shows every frame with its boxes, and the size of the picture.
fn view_of(sprite: &Sprite, animation: &Animation) -> (Placement, UVec2) {
    let boxes = animation.frames.iter().flat_map(|frame| frame.boxes_in_force(&sprite.boxes));
    let areas = animation.frames.iter().map(Frame::picture).chain(boxes.map(|hitbox| hitbox.shape().bounds()));
    let shown = areas.fold(animation.frames[0].picture(), Rect::union);
    let zoom = SIDE / shown.size().max_element();
    // At a zoom that is a whole number, all pixels are drawn at the same size.
    let zoom = if zoom > 1.0 { zoom.floor() } else { zoom };
    let view = Placement::new((MARGIN - shown.min * zoom).round(), zoom);
    (view, (shown.size() * zoom + 2.0 * MARGIN).ceil().as_uvec2())
}

fn middle_of_pixel(x: u32, y: u32) -> Vec2 {
    UVec2::new(x, y).as_vec2() + 0.5
}

fn draw_picture(frame: &Frame, sheet: &RgbaImage, view: Placement, size: UVec2) -> RgbaImage {
    let [left, top, width, height] = frame.source;
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let place = (middle_of_pixel(x, y) - view.at) / view.scale + frame.pivot;
        let within = place.as_uvec2();
        let is_inside = place.min_element() >= 0.0 && within.x < width && within.y < height;
        let mut color = BACKDROP;
        if is_inside && let Some(pixel) = sheet.get_pixel_checked(left + within.x, top + within.y) {
            color.blend(pixel);
        }
        color
    })
}

fn draw_boxes(canvas: &mut RgbaImage, sprite: &Sprite, frame: &Frame, view: Placement, project: &Project) {
    for hitbox in frame.boxes_in_force(&sprite.boxes) {
        let [red, green, blue] = box_rgb(project, hitbox);
        let shape = hitbox.placed(view);
        let min = shape.bounds().min.as_uvec2();
        let max = shape.bounds().max.ceil().as_uvec2().min(canvas.dimensions().into());
        for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
            let distance = shape.distance_to(middle_of_pixel(x, y));
            if distance <= 0.0 {
                let opacity = if distance > -OUTLINE { u8::MAX } else { FILL_OPACITY };
                canvas[(x, y)].blend(&Rgba([red, green, blue, opacity]));
            }
        }
    }
}
