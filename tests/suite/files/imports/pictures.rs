//! Animated GIF and PNG files.

use std::io::Write;

use flate2::Crc;
use flate2::write::ZlibEncoder;
use hitframe_core::sprite::Play;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, Rgba, RgbaImage};

use super::{BLUE, RED};
use crate::support::folder::Folder;

/// Makes a GIF of 4 x 2 pixels, which is red and then blue.
fn gif(milliseconds: [u32; 2], repeat: Repeat) -> Folder {
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new(&mut bytes);
    encoder.set_repeat(repeat).unwrap();
    for (color, delay) in [RED, BLUE].into_iter().zip(milliseconds) {
        let picture = RgbaImage::from_pixel(4, 2, Rgba(color));
        encoder.encode_frame(Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(delay, 1))).unwrap();
    }
    drop(encoder);
    Folder::empty().with("it.gif", bytes)
}

/// Makes a PNG of one pixel that plays once, and shows each colour for a 120th of a second times its number.
fn animated_png(frames: &[([u8; 4], u32)]) -> Vec<u8> {
    let numbers = |numbers: &[u32]| numbers.iter().flat_map(|number| number.to_be_bytes()).collect::<Vec<_>>();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    let mut add = |kind: &[u8], data: &[u8]| {
        let mut crc = Crc::new();
        crc.update(&[kind, data].concat());
        file.extend([&numbers(&[data.len() as u32]), kind, data, &numbers(&[crc.sum()])].concat());
    };
    add(b"IHDR", &[&numbers(&[1, 1])[..], &[8, 6, 0, 0, 0]].concat());
    add(b"acTL", &numbers(&[frames.len() as u32, 1]));
    for (index, (color, delay)) in (0_u32..).zip(frames) {
        let mut row = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        row.write_all(&[&[0], &color[..]].concat()).unwrap();
        let row = row.finish().unwrap();
        add(b"fcTL", &[numbers(&[(2 * index).saturating_sub(1), 1, 1, 0, 0, delay << 16 | 120]), vec![0, 0]].concat());
        if index == 0 { add(b"IDAT", &row) } else { add(b"fdAT", &[numbers(&[2 * index]), row].concat()) }
    }
    add(b"IEND", &[]);
    file
}

#[test]
fn a_gif_keeps_its_frames_and_their_timing() {
    let made = gif([50, 300], Repeat::Infinite).imported("it.gif", "");
    assert_eq!((made.colors("default"), made.ticks("default")), (vec![RED, BLUE], vec![3, 18]));
    assert_eq!(made.animation("default").play, Play::Loop);
    made.has_no_warning();

    let made = gif([0, 50], Repeat::Finite(1)).imported("it.gif", "");
    assert_eq!((made.ticks("default"), made.animation("default").play), (vec![6, 3, 6, 3], Play::Once));
    made.says("last 100 ms");
}

#[test]
fn a_grid_cuts_the_first_frame_and_says_so() {
    let made = gif([50, 50], Repeat::Infinite).imported("it.gif", "--grid 2x2");
    assert_eq!(made.colors("default"), [RED, RED]);
    made.says("only its first frame");
}

#[test]
fn an_animated_png_keeps_its_frames_and_their_timing() {
    let made = Folder::empty().with("it.png", animated_png(&[(RED, 4), (BLUE, 10), (RED, 2)])).imported("it.png", "");
    assert_eq!((made.colors("default"), made.ticks("default")), (vec![RED, BLUE, RED], vec![2, 5, 1]));
    assert_eq!(made.animation("default").play, Play::Once);
}

#[test]
#[cfg(feature = "editor")]
fn the_editor_imports_an_animated_png_with_its_frames() {
    let folder = Folder::fixture().with("it.png", animated_png(&[(RED, 4), (BLUE, 10)]));
    crate::support::session::Session::on(&folder, Some("it.png")).click("Import");
    assert_eq!(super::Imported::load(folder.path("sprites/it.toml"), String::new()).colors("default"), [RED, BLUE]);
}
