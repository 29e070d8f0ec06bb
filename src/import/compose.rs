//! Work on pixels: laying one picture over another, turning tiles, and finding patches.

use glam::{IVec2, Vec4, Vec4Swizzles};
use hitframe_core::collide::cells_between;
use hitframe_core::geom::Rect;
use image::{Rgba, RgbaImage, imageops};

/// Mixes one channel of what is below with one of what is laid on it. Both are from 0 to 1.
pub type Blend = fn(f32, f32) -> f32;
pub const NORMAL: Blend = |_, over| over;

/// With its top left at `at`. Neither picture is premultiplied.
pub fn lay(canvas: &mut RgbaImage, picture: &RgbaImage, at: IVec2, opacity: f32, blend: Blend) {
    let size = |image: &RgbaImage| glam::UVec2::from(image.dimensions()).as_ivec2();
    let color = |pixel: Rgba<u8>| Vec4::from(pixel.0.map(f32::from)) / 255.0;
    for place in cells_between(at.max(IVec2::ZERO), at.saturating_add(size(picture)).min(size(canvas)) - 1) {
        let over = color(picture[(place - at).as_uvec2().into()]);
        let (pixel, alpha) = (&mut canvas[place.as_uvec2().into()], over.w * opacity);
        if alpha > 0.0 {
            let below = color(*pixel);
            let mixed = over.xyz().lerp([0, 1, 2].map(|channel| blend(below[channel], over[channel])).into(), below.w);
            let covered = alpha + below.w * (1.0 - alpha);
            let result = below.xyz().lerp(mixed, alpha / covered).extend(covered);
            *pixel = Rgba((result * 255.0).round().to_array().map(|channel| channel as u8));
        }
    }
}

/// The diagonal flip, which swaps x and y, comes first.
pub fn flipped(mut picture: RgbaImage, [horizontal, vertical, diagonal]: [bool; 3]) -> RgbaImage {
    if diagonal {
        picture = RgbaImage::from_fn(picture.height(), picture.width(), |x, y| picture[(y, x)]);
    }
    if horizontal {
        imageops::flip_horizontal_in_place(&mut picture);
    }
    if vertical {
        imageops::flip_vertical_in_place(&mut picture);
    }
    picture
}

/// Around each patch of pixels that are not clear and that touch, by edges or corners.
pub fn patches(mut picture: RgbaImage) -> Vec<Rect> {
    let last = glam::UVec2::from(picture.dimensions()).as_ivec2() - 1;
    let mut take = |at: IVec2| {
        picture.get_pixel_mut_checked(at.x as u32, at.y as u32).is_some_and(|pixel| std::mem::take(&mut pixel[3]) > 0)
    };
    let mut found = Vec::new();
    for start in cells_between(IVec2::ZERO, last) {
        let (mut waiting, mut bounds) = (Vec::from_iter(take(start).then_some(start)), Rect::NOTHING);
        while let Some(at) = waiting.pop() {
            bounds = bounds.union(Rect { min: at.as_vec2(), max: at.as_vec2() + 1.0 });
            waiting.extend(cells_between(at - 1, at + 1).filter(|&next| take(next)));
        }
        found.extend((bounds != Rect::NOTHING).then_some(bounds));
    }
    found
}
