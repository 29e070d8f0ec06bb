//! Reads a flag's value of the form `WxH`.

use glam::UVec2;

pub fn parse_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (1..=8192).contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or("expected a width and a height from 1 to 8192, as in 1280x720")
}
