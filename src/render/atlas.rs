//! Packs pictures into square pages, trimmed, premultiplied and padded.

use etagere::{AtlasAllocator, size2};
use glam::UVec2;
use image::{Rgba, RgbaImage};

/// Every graphics device takes a page of this size.
const MIN_PAGE_SIDE: u32 = 2048;
/// This many texels around each picture repeat its edge, so that filtering reads no neighbour and tiles show no seam.
const PADDING: u32 = 1;

/// A picture cut from a sheet, ready to pack.
pub struct Cutout {
    padded: RgbaImage,
    inset: UVec2,
}

/// Where a picture lies in the atlas.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    pub page: u32,
    /// The picture's x, y, width and height on its page, in texels.
    pub source: [u16; 4],
    /// This many clear texels were trimmed from the picture's left and top.
    pub inset: UVec2,
}

pub struct Atlas {
    pub(super) side: u32,
    pub(super) pages: Vec<RgbaImage>,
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
            let (first, last) = (out[padding], out[stride - padding - 1]);
            out[..padding].fill(first);
            out[stride - padding..].fill(last);
        }
        Self { padded, inset: UVec2::new(left, top) }
    }

    pub fn white() -> Self {
        Self::new(&RgbaImage::from_pixel(1, 1, Rgba([255; 4])), [0, 0, 1, 1])
    }
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scaled = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
    [scaled(red), scaled(green), scaled(blue), alpha]
}

impl Atlas {
    /// An atlas with no pictures, for a window that has no game to draw.
    pub fn blank() -> Self {
        Self { side: 1, pages: vec![RgbaImage::new(1, 1)] }
    }

    /// Returns the atlas, and the region of each cutout in it.
    pub fn pack(cutouts: &[Cutout]) -> (Self, Vec<Region>) {
        let longest = cutouts.iter().map(|cutout| cutout.padded.width().max(cutout.padded.height()));
        let side = longest.fold(MIN_PAGE_SIDE, u32::max);
        let mut tallest_first: Vec<_> = (0..cutouts.len()).collect();
        tallest_first.sort_by_key(|&index| std::cmp::Reverse(cutouts[index].padded.height()));

        let mut atlas = Self { side, pages: Vec::new() };
        let mut shelves = Vec::new();
        let mut regions = vec![Region::default(); cutouts.len()];
        for index in tallest_first {
            regions[index] = atlas.place(&cutouts[index], &mut shelves);
        }
        (atlas, regions)
    }

    fn place(&mut self, cutout: &Cutout, shelves: &mut Vec<AtlasAllocator>) -> Region {
        let (width, height) = cutout.padded.dimensions();
        let size = size2(width as i32, height as i32);
        let room = shelves
            .iter_mut()
            .enumerate()
            .find_map(|(page, shelves)| Some((page, shelves.allocate(size)?.rectangle.min)));
        let (page, corner) = room.unwrap_or_else(|| {
            // The first picture on a page lies in its corner. One that the allocator rounds past the edge has it alone.
            let mut fresh = AtlasAllocator::new(size2(self.side as i32, self.side as i32));
            let allocation = fresh.allocate(size);
            shelves.push(if allocation.is_some() { fresh } else { AtlasAllocator::new(size2(1, 1)) });
            self.pages.push(RgbaImage::new(self.side, self.side));
            (shelves.len() - 1, allocation.map(|allocation| allocation.rectangle.min).unwrap_or_default())
        });
        let rows = self.pages[page].chunks_mut(self.side as usize * 4).skip(corner.y as usize);
        for (row, source) in rows.zip(cutout.padded.chunks(width as usize * 4)) {
            row[corner.x as usize * 4..][..source.len()].copy_from_slice(source);
        }
        let source = [corner.x as u32 + PADDING, corner.y as u32 + PADDING, width - 2 * PADDING, height - 2 * PADDING];
        Region { page: page as u32, source: source.map(|number| number as u16), inset: cutout.inset }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_trimmed_premultiplied_and_padded_with_its_own_edge() {
        let mut sheet = RgbaImage::from_pixel(16, 8, Rgba([255, 0, 0, 255]));
        for index in 0..64 {
            sheet[(index % 8, index / 8)] = Rgba([9, 9, 9, 0]);
        }
        sheet[(7, 4)] = Rgba([200, 100, 0, 128]);
        let (atlas, regions) = Atlas::pack(&[Cutout::new(&sheet, [0, 0, 8, 8])]);
        let [x, y, width, height] = regions[0].source.map(u32::from);
        assert_eq!((regions[0].inset, width, height), (UVec2::new(6, 3), 2, 3));
        // The red frame beside it on the sheet does not bleed in.
        assert_eq!(
            [0, 1, 2].map(|dx| atlas.pages[0][(x + dx, y + 1)].0),
            [[0; 4], [100, 50, 0, 128], [100, 50, 0, 128]]
        );
    }

    #[test]
    fn pictures_of_awkward_sizes_never_overlap() {
        let sizes = [(2500, 2497), (1, 1), (2498, 3), (700, 1900), (3, 2500), (1300, 1300), (1300, 1300)];
        let solid = |(shade, (width, height))| {
            Cutout::new(&RgbaImage::from_pixel(width, height, Rgba([shade, 0, 0, 255])), [0, 0, width, height])
        };
        let (atlas, regions) = Atlas::pack(&(1..).zip(sizes).map(solid).collect::<Vec<_>>());
        for (shade, region) in (1..).zip(regions) {
            let [x, y, width, height] = region.source.map(u32::from);
            let page = &atlas.pages[region.page as usize];
            assert!((y - 1..=y + height).all(|row| (x - 1..=x + width).all(|column| page[(column, row)][0] == shade)));
        }
    }
}
