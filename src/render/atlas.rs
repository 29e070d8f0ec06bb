//! Packs pictures into square pages. A picture that is larger than a page is split.

use etagere::{AtlasAllocator, size2};
use glam::UVec2;
use image::RgbaImage;

use super::Instance;
use super::cutout::{Cutout, PADDING};

/// Every graphics device takes a page of this size.
const PAGE_SIDE: u32 = 2048;
/// The longest side that fits on a page.
const MAX_PIECE_SIDE: u32 = PAGE_SIDE - 2 * PADDING;

/// Where a picture lies in the atlas.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    /// The number of its page, and above that how it is filtered.
    pub page: u32,
    /// The picture's x, y, width and height on its page, in texels. A picture that is split has only its size here.
    pub source: [u16; 4],
    /// This many clear texels were trimmed from the picture's left and top.
    pub inset: UVec2,
    /// If the picture is split, this is its index among the [`Splits`].
    pub split: Option<u32>,
}

/// `shaders/sprite.wgsl` reads these bits above the number of a page.
const CRISP: u32 = 1 << 16;
const ABUTS: u32 = 1 << 17;

impl Region {
    /// The same picture as pixel art: each texel is a square, and only a pixel that lies on an edge between two is blended.
    pub fn crisp(self) -> Self {
        Self { page: self.page | CRISP, ..self }
    }

    /// The same picture for laying edge to edge with others. Pixel art then has no blended outline, which would be a seam.
    pub fn abutting(self) -> Self {
        Self { page: self.page | ABUTS, ..self }
    }
}

/// The pieces of each picture that is larger than a page. A piece's `inset` is its place in its picture.
#[derive(Default)]
pub struct Splits(Vec<Vec<Region>>);

impl Splits {
    /// The sprites that together draw `whole`, whose picture is the split one with this index.
    pub fn pieces(&self, index: u32, whole: Instance) -> impl Iterator<Item = Instance> {
        let across = whole.across / f32::from(whole.source[2]);
        let down = whole.down / f32::from(whole.source[3]);
        self.0[index as usize].iter().map(move |&Region { page, source, inset, .. }| Instance {
            corner: whole.corner + across * inset.x as f32 + down * inset.y as f32,
            across: across * f32::from(source[2]),
            down: down * f32::from(source[3]),
            source,
            page: page | (whole.page & CRISP) | ABUTS,
            ..whole
        })
    }
}

/// A picture, or a part of one, that fits on a page.
struct Piece {
    picture: usize,
    /// Its top left corner in its picture.
    offset: UVec2,
    size: UVec2,
}

/// Where a piece lies.
struct Place {
    page: usize,
    /// The top left corner of its padding.
    corner: UVec2,
}

pub struct Atlas {
    pub(super) side: u32,
    pub(super) pages: Vec<RgbaImage>,
}

impl Atlas {
    /// An atlas with no pictures, for a window that has no game to draw.
    pub fn blank() -> Self {
        Self { side: 1, pages: vec![RgbaImage::new(1, 1)] }
    }

    /// Returns the atlas, the region of each cutout in it, and the pieces of those that are split.
    pub fn pack(cutouts: &[Cutout]) -> (Self, Vec<Region>, Splits) {
        let mut pages = Vec::new();
        let mut splits = Splits::default();
        let whole = |cutout: &Cutout| {
            let [width, height] = cutout.size().as_u16vec2().into();
            Region { source: [0, 0, width, height], inset: cutout.inset, ..Region::default() }
        };
        let mut regions: Vec<_> = cutouts.iter().map(whole).collect();
        for (piece, Place { page, corner }) in lay_out(cutouts.iter().map(Cutout::size)) {
            if page == pages.len() {
                pages.push(RgbaImage::new(PAGE_SIDE, PAGE_SIDE));
            }
            let cutout = &cutouts[piece.picture];
            copy_piece(&cutout.padded, &piece, &mut pages[page], corner);

            let source = [corner.x + PADDING, corner.y + PADDING, piece.size.x, piece.size.y].map(|side| side as u16);
            let placed = Region { page: page as u32, source, inset: piece.offset, split: None };
            let region = &mut regions[piece.picture];
            if piece.size == cutout.size() {
                *region = Region { inset: cutout.inset, ..placed };
            } else {
                let index = region.split.get_or_insert_with(|| {
                    splits.0.push(Vec::new());
                    splits.0.len() as u32 - 1
                });
                splits.0[*index as usize].push(placed);
            }
        }
        (Self { side: PAGE_SIDE, pages }, regions, splits)
    }

    /// The bytes of texture that pictures of these sizes take.
    pub fn bytes_for(sizes: impl Iterator<Item = UVec2>) -> u64 {
        let pages = lay_out(sizes).into_iter().map(|(_, place)| place.page + 1).max().unwrap_or(0);
        pages as u64 * u64::from(PAGE_SIDE * PAGE_SIDE * 4)
    }
}

/// Splits pictures of these sizes into pieces, and gives each piece a place.
fn lay_out(sizes: impl Iterator<Item = UVec2>) -> Vec<(Piece, Place)> {
    let mut pieces = Vec::new();
    for (picture, whole) in sizes.enumerate() {
        for y in (0..whole.y).step_by(MAX_PIECE_SIDE as usize) {
            for x in (0..whole.x).step_by(MAX_PIECE_SIDE as usize) {
                let offset = UVec2::new(x, y);
                pieces.push(Piece { picture, offset, size: (whole - offset).min(UVec2::splat(MAX_PIECE_SIDE)) });
            }
        }
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.size.y));
    let mut pages = Vec::new();
    let place = |piece: Piece| {
        let place = find_room(&mut pages, piece.size + 2 * PADDING);
        (piece, place)
    };
    pieces.into_iter().map(place).collect()
}

/// Takes room on the first page that has it, or on a new page.
fn find_room(pages: &mut Vec<AtlasAllocator>, size: UVec2) -> Place {
    let allocate = |page: &mut AtlasAllocator| {
        let corner = page.allocate(size2(size.x as i32, size.y as i32))?.rectangle.min;
        Some(UVec2::new(corner.x as u32, corner.y as u32))
    };
    for (page, allocator) in pages.iter_mut().enumerate() {
        if let Some(corner) = allocate(allocator) {
            return Place { page, corner };
        }
    }
    // The first picture on a page lies in its corner. One that the allocator rounds past the edge has it alone.
    let mut fresh = AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32));
    let corner = allocate(&mut fresh);
    pages.push(if corner.is_some() { fresh } else { AtlasAllocator::new(size2(1, 1)) });
    Place { page: pages.len() - 1, corner: corner.unwrap_or_default() }
}

/// Where a picture was split, a piece's padding is the edge of the next piece, so filtering shows no seam.
fn copy_piece(padded: &RgbaImage, piece: &Piece, page: &mut RgbaImage, corner: UVec2) {
    let [width, height] = (piece.size + 2 * PADDING).to_array().map(|side| side as usize);
    let sources = padded.chunks(padded.width() as usize * 4).skip(piece.offset.y as usize).take(height);
    for (row, source) in page.chunks_mut(PAGE_SIDE as usize * 4).skip(corner.y as usize).zip(sources) {
        row[corner.x as usize * 4..][..width * 4].copy_from_slice(&source[piece.offset.x as usize * 4..][..width * 4]);
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use image::Rgba;

    use super::*;

    #[test]
    fn a_picture_is_trimmed_premultiplied_and_padded_with_its_own_edge() {
        let mut sheet = RgbaImage::from_pixel(16, 8, Rgba([255, 0, 0, 255]));
        for index in 0..64 {
            sheet[(index % 8, index / 8)] = Rgba([9, 9, 9, 0]);
        }
        sheet[(7, 4)] = Rgba([200, 100, 0, 128]);
        let (atlas, regions, _) = Atlas::pack(&[Cutout::new(&sheet, [0, 0, 8, 8])]);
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
        let sizes = [(2046, 2046), (1, 1), (2046, 3), (700, 1900), (3, 2046), (1300, 1300), (1300, 1300)];
        let solid = |(shade, (width, height))| {
            Cutout::new(&RgbaImage::from_pixel(width, height, Rgba([shade, 0, 0, 255])), [0, 0, width, height])
        };
        let (atlas, regions, _) = Atlas::pack(&(1..).zip(sizes).map(solid).collect::<Vec<_>>());
        for (shade, region) in (1..).zip(regions) {
            let [x, y, width, height] = region.source.map(u32::from);
            let page = &atlas.pages[region.page as usize];
            assert!((y - 1..=y + height).all(|row| (x - 1..=x + width).all(|column| page[(column, row)][0] == shade)));
        }
    }

    #[test]
    fn a_long_picture_is_split_over_one_ordinary_page_and_drawn_whole() {
        let sheet = RgbaImage::from_fn(8, 8192, |x, y| Rgba([x as u8, y as u8, (y >> 8) as u8, 255]));
        let (atlas, regions, splits) = Atlas::pack(&[Cutout::new(&sheet, [0, 0, 8, 8192])]);
        assert_eq!((atlas.side, atlas.pages.len()), (2048, 1));
        let across = Vec2::X * 8.0;
        let down = Vec2::Y * 8192.0;
        let whole = Instance { across, down, source: regions[0].source, ..bytemuck::Zeroable::zeroed() };
        let mut rows_drawn = 0;
        for piece in splits.pieces(regions[0].split.unwrap(), whole) {
            let [x, y, _, height] = piece.source.map(u32::from);
            assert_eq!((piece.corner, piece.across), (Vec2::Y * rows_drawn as f32, across));
            // The row of padding below a piece is the first row of the next.
            let shown = |row: u32| atlas.pages[0][(x + 7, y + row)];
            assert!((0..=height).all(|row| shown(row) == sheet[(7, (rows_drawn + row).min(8191))]));
            rows_drawn += piece.down.y as u32;
        }
        assert_eq!(rows_drawn, 8192);
    }
}
