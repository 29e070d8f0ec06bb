//! What the shader makes of pixel art.

use glam::{Vec2, uvec2, vec2};
use hitframe_core::geom::rotation_of;
use image::{RgbImage, Rgba, RgbaImage};

use super::{Atlas, Cutout, DrawList, Instance, Offscreen, Region};

const SIDE: u32 = 8;

/// A small picture, on a device that can draw it.
struct Chessboard {
    offscreen: Offscreen,
    /// Its red is a chessboard, its green is one texel, and its blue is everywhere.
    picture: Region,
}

impl Chessboard {
    fn new() -> Self {
        let texel = |x, y| Rgba([255 * u8::from((x + y) % 2 == 0), 255 * u8::from((x, y) == (0, 3)), 255, 255]);
        let (atlas, regions, _) =
            Atlas::pack(&[Cutout::new(&RgbaImage::from_fn(SIDE, SIDE, texel), [0, 0, SIDE, SIDE])]);
        Self { offscreen: Offscreen::new(&atlas).unwrap(), picture: regions[0] }
    }

    /// `zoom` is the number of pixels to a texel.
    fn draw(&mut self, Region { source, page, .. }: Region, corners: &[Vec2], zoom: f32, degrees: f32) -> RgbImage {
        let mut list = DrawList::default();
        list.clear();
        let across = rotation_of(degrees) * zoom * SIDE as f32;
        let sprite =
            |&corner| Instance { corner, across, down: across.perp(), source, page, tint: [255; 4], flash: [0; 4] };
        list.instances.extend(corners.iter().map(sprite));
        self.offscreen.draw(&list, uvec2(128, 128)).unwrap()
    }
}

/// The pixels that a channel covers, counting shares of them.
fn area(image: &RgbImage, channel: usize) -> f32 {
    image.pixels().map(|pixel| f32::from(pixel[channel]) / 255.0).sum()
}

fn blended_pixels(image: &RgbImage) -> usize {
    image.pixels().filter(|pixel| pixel.0.iter().any(|channel| (3..253).contains(channel))).count()
}

fn places() -> impl Iterator<Item = Vec2> {
    (0..8).map(|eighths| vec2(60.0, 40.0) + vec2(0.125, 0.375) * eighths as f32)
}

#[test]
#[ignore = "needs a graphics adapter"]
fn at_a_whole_zoom_no_pixel_is_blended_wherever_the_picture_lies() {
    let mut board = Chessboard::new();
    for (zoom, degrees) in [(1.0, 0.0), (3.0, 0.0), (4.0, 90.0)] {
        for at in places() {
            let image = board.draw(board.picture.crisp(), &[at], zoom, degrees);
            assert_eq!((blended_pixels(&image), area(&image, 1).round()), (0, zoom * zoom), "{zoom} at {at}");
        }
    }
    assert!(blended_pixels(&board.draw(board.picture, &[Vec2::ZERO], 3.0, 0.0)) > 300);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn every_texel_keeps_its_area_as_it_moves_and_turns() {
    let mut board = Chessboard::new();
    for (zoom, degrees, tolerance) in [(0.6, 0.0, 0.02), (1.3, 0.0, 0.02), (2.25, 0.0, 0.02), (3.4, 33.0, 0.04)] {
        for at in places() {
            let image = board.draw(board.picture.crisp(), &[at], zoom, degrees);
            for (channel, texels) in [32.0, 1.0, 64.0].into_iter().enumerate() {
                let share = area(&image, channel) / (texels * zoom * zoom);
                assert!((share - 1.0).abs() < tolerance, "{share} of channel {channel}, {zoom} at {at}");
            }
        }
    }
    // Only the pixels on its 9 lines each way are blended.
    assert!(blended_pixels(&board.draw(board.picture.crisp(), &[vec2(5.3, 5.3)], 10.3, 0.0)) <= 2 * 9 * 83);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn tiles_meet_with_no_seam() {
    let mut board = Chessboard::new();
    for zoom in [2.3, 3.0] {
        for at in places() {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|tile| at + tile * zoom * SIDE as f32);
            let image = board.draw(board.picture.crisp().abutting(), &corners, zoom, 0.0);
            assert!((63..95).all(|x| (45..75).all(|y| image[(x, y)][2] == 255)), "{zoom} at {at}");
        }
    }
}
