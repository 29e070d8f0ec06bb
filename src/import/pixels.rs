//! Draws, flips, trims and searches pictures. No picture here has premultiplied alpha.

use glam::{IVec2, UVec2, Vec4};
use hitframe_core::collide::cells_between;
use hitframe_core::geom::Rect;
use image::{RgbaImage, imageops};

use super::blend::{Blend, color_of};

pub fn picture_size(picture: &RgbaImage) -> UVec2 {
    picture.dimensions().into()
}

/// Copies the part `[x, y, width, height]` of a picture, as far as it lies inside.
pub fn cropped(picture: &RgbaImage, [x, y, width, height]: [u32; 4]) -> RgbaImage {
    imageops::crop_imm(picture, x, y, width, height).to_image()
}

/// Draws a picture on the canvas, with its top left at `at`.
pub fn draw_over(canvas: &mut RgbaImage, picture: &RgbaImage, at: IVec2, opacity: f32, blend: Blend) {
    let end = at.saturating_add(picture_size(picture).as_ivec2()).min(picture_size(canvas).as_ivec2());
    for place in cells_between(at.max(IVec2::ZERO), end - 1) {
        let over = color_of(picture[(place - at).as_uvec2().into()]);
        blend.draw(&mut canvas[place.as_uvec2().into()], over * Vec4::ONE.with_w(opacity));
    }
}

/// How a tile is mirrored.
#[derive(Clone, Copy)]
pub struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
    /// The diagonal flip swaps x and y, and comes before the other two.
    pub diagonal: bool,
}

pub fn flipped(mut picture: RgbaImage, flips: Flips) -> RgbaImage {
    if flips.diagonal {
        picture = RgbaImage::from_fn(picture.height(), picture.width(), |x, y| picture[(y, x)]);
    }
    if flips.horizontal {
        imageops::flip_horizontal_in_place(&mut picture);
    }
    if flips.vertical {
        imageops::flip_vertical_in_place(&mut picture);
    }
    picture
}

/// Cuts off a picture's clear margins, and returns the rest with its offset. A blank picture gives one clear pixel.
pub fn trimmed(picture: &RgbaImage) -> (RgbaImage, IVec2) {
    let visible = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0).map(|(x, y, _)| UVec2::new(x, y));
    let (min, max) = visible.fold((UVec2::MAX, UVec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
    if min == UVec2::MAX {
        return (RgbaImage::new(1, 1), IVec2::ZERO);
    }
    let size = max - min + 1;
    (cropped(picture, [min.x, min.y, size.x, size.y]), min.as_ivec2())
}

/// The bounds of each patch of visible pixels that touch at their edges or corners.
pub fn patch_bounds(mut picture: RgbaImage) -> Vec<Rect> {
    let last = picture_size(&picture).as_ivec2() - 1;
    // A pixel is erased when it is found, so that it is found only once.
    let mut erase_if_visible = |at: IVec2| {
        picture.get_pixel_mut_checked(at.x as u32, at.y as u32).is_some_and(|pixel| std::mem::take(&mut pixel[3]) > 0)
    };
    let mut patches = Vec::new();
    for start in cells_between(IVec2::ZERO, last) {
        if !erase_if_visible(start) {
            continue;
        }
        let mut bounds = Rect::NOTHING;
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            bounds = bounds.union(Rect { min: at.as_vec2(), max: at.as_vec2() + 1.0 });
            waiting.extend(cells_between(at - 1, at + 1).filter(|&next| erase_if_visible(next)));
        }
        patches.push(bounds);
    }
    patches
}
