//! Packs pictures into square pages, trimmed, premultiplied and padded.

use etagere::{AtlasAllocator, size2};
use glam::UVec2;
use image::{Rgba, RgbaImage};

/// Every graphics device takes a page of this size.
const SMALLEST_PAGE: u32 = 2048;
/// Texels around each picture that repeat its edge, so that filtering reads no neighbour and tiles show no seam.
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
    /// x, y, width, height.
    pub source: [u16; 4],
    /// Clear texels that were trimmed from its left and top.
    pub inset: UVec2,
}

pub struct Atlas {
    pub(super) side: u32,
    pub(super) pages: Vec<RgbaImage>,
}

impl Cutout {
    /// The rectangle must lie in the sheet.
    pub fn new(sheet: &RgbaImage, [x, y, width, height]: [u32; 4]) -> Self {
        let shows = |column: u32, row: u32| sheet[(x + column, y + row)][3] > 0;
        // One clear texel stays on each trimmed side, for the picture to fade into.
        let shown = |length: u32, any: &dyn Fn(u32) -> bool| {
            let first = (0..length).find(|&i| any(i)).unwrap_or(0);
            [first.saturating_sub(1), ((first..length).rfind(|&i| any(i)).unwrap_or(0) + 1).min(length - 1)]
        };
        let [top, bottom] = shown(height, &|row| (0..width).any(|column| shows(column, row)));
        let [left, right] = shown(width, &|column| (top..=bottom).any(|row| shows(column, row)));
        let padded =
            RgbaImage::from_fn(right - left + 1 + 2 * PADDING, bottom - top + 1 + 2 * PADDING, |column, row| {
                let column = (left + column).saturating_sub(PADDING).clamp(left, right);
                let row = (top + row).saturating_sub(PADDING).clamp(top, bottom);
                let [red, green, blue, alpha] = sheet[(x + column, y + row)].0;
                let [red, green, blue] =
                    [red, green, blue].map(|channel| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8);
                Rgba([red, green, blue, alpha])
            });
        Self { padded, inset: UVec2::new(left, top) }
    }

    pub fn white() -> Self {
        Self::new(&RgbaImage::from_pixel(1, 1, Rgba([255; 4])), [0, 0, 1, 1])
    }
}

impl Atlas {
    /// For a window that has no game to draw.
    pub fn blank() -> Self {
        Self { side: 1, pages: vec![RgbaImage::new(1, 1)] }
    }

    /// Also gives the region of each cutout.
    pub fn pack(cutouts: &[Cutout]) -> (Self, Vec<Region>) {
        let longest = cutouts.iter().map(|cutout| cutout.padded.width().max(cutout.padded.height()));
        let side = longest.fold(SMALLEST_PAGE, u32::max);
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
        image::imageops::replace(&mut self.pages[page], &cutout.padded, corner.x.into(), corner.y.into());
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
        (0..64).for_each(|i| sheet[(i % 8, i / 8)] = Rgba([9, 9, 9, 0]));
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
