//! Cuts a picture from its sheet, and readies it for the atlas: trimmed, premultiplied and padded.

use glam::UVec2;
use image::{Rgba, RgbaImage};

/// This many texels around each picture repeat its edge, so that filtering reads no neighbour and tiles show no seam.
pub(super) const PADDING: u32 = 1;

/// A picture cut from a sheet, ready to pack.
pub struct Cutout {
    pub(super) padded: RgbaImage,
    /// This many clear texels were trimmed from the left and the top.
    pub(super) inset: UVec2,
}

impl Cutout {
    /// Cuts a rectangle, which must lie in the sheet, and trims its clear edges.
    pub fn new(sheet: &RgbaImage, [x, y, width, height]: [u32; 4]) -> Self {
        let (pixels, _) = sheet.as_chunks::<4>();
        let line = |row: u32| &pixels[((y + row) * sheet.width() + x) as usize..][..width as usize];
        let mut min = UVec2::MAX;
        let mut max = UVec2::ZERO;
        for row in 0..height {
            if let Some(first) = line(row).iter().position(|pixel| pixel[3] > 0) {
                let last = line(row).iter().rposition(|pixel| pixel[3] > 0).unwrap_or(first);
                min = min.min(UVec2::new(first as u32, row));
                max = max.max(UVec2::new(last as u32, row));
            }
        }
        // One clear texel stays on each trimmed side, for the picture to fade into.
        let [left, top] = min.min(max).saturating_sub(UVec2::ONE).into();
        let [right, bottom] = (max + 1).min(UVec2::new(width - 1, height - 1)).into();

        let mut padded = RgbaImage::new(right - left + 1 + 2 * PADDING, bottom - top + 1 + 2 * PADDING);
        let stride = padded.width() as usize;
        let padding = PADDING as usize;
        for (row, out) in (top..).zip(padded.as_chunks_mut::<4>().0.chunks_mut(stride)) {
            let source = &line(row.saturating_sub(PADDING).clamp(top, bottom))[left as usize..=right as usize];
            for (texel, &pixel) in out[padding..].iter_mut().zip(source) {
                *texel = premultiplied(pixel);
            }
            let first = out[padding];
            let last = out[stride - padding - 1];
            out[..padding].fill(first);
            out[stride - padding..].fill(last);
        }
        Self { padded, inset: UVec2::new(left, top) }
    }

    /// The size without the padding.
    pub(super) fn size(&self) -> UVec2 {
        UVec2::from(self.padded.dimensions()) - 2 * PADDING
    }

    pub fn white() -> Self {
        Self::new(&RgbaImage::from_pixel(1, 1, Rgba([255; 4])), [0, 0, 1, 1])
    }
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scaled = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
    [scaled(red), scaled(green), scaled(blue), alpha]
}
