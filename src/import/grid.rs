//! Cuts a plain picture into frames on a grid.

use glam::{IVec2, UVec2};
use hitframe_core::sprite::MAX_FRAMES;
use image::RgbaImage;

use super::artwork::{Artwork, SourceAnimation};
use super::pixels::{cropped, picture_size};
use super::report::Report;

/// A guess from gutters never makes a cell narrower than this many pixels.
const MIN_GUESSED_SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The size of a cell in pixels. Each side is at least 1.
    pub cell: UVec2,
    /// The pixels left of the first column and above the first row.
    pub margin: UVec2,
    /// The pixels between two columns, and between two rows.
    pub spacing: UVec2,
    /// How many ticks each frame lasts.
    pub ticks: u32,
    /// The size of a pixel, in field units.
    pub scale: f32,
}

impl Grid {
    fn new(cell: UVec2) -> Self {
        Self { cell, margin: UVec2::ZERO, spacing: UVec2::ZERO, ticks: 6, scale: 1.0 }
    }

    /// Guesses square cells if the picture is a strip of them, and otherwise the finest grid whose lines are clear.
    pub fn guess(sheet: &RgbaImage) -> Self {
        let size = picture_size(sheet);
        let is_strip = size.x != size.y && size.max_element().is_multiple_of(size.min_element());
        let columns: Vec<_> = (0..size.x).map(|x| (0..size.y).any(|y| sheet[(x, y)][3] > 0)).collect();
        let rows: Vec<_> = sheet.rows().map(|mut row| row.any(|pixel| pixel[3] > 0)).collect();
        let by_gutters = UVec2::new(side_between_gutters(&columns), side_between_gutters(&rows));
        let is_one_line = by_gutters.cmpeq(size).any();
        Self::new(if is_strip && is_one_line { UVec2::splat(size.min_element()) } else { by_gutters })
    }

    /// The `[x, y, width, height]` of each whole cell that is not blank, row by row.
    pub fn cells(self, sheet: &RgbaImage) -> Result<Vec<[u32; 4]>, String> {
        let cell = self.cell;
        let step = cell + self.spacing;
        let count = (picture_size(sheet) + self.spacing).saturating_sub(self.margin) / step;
        if count.element_product() as usize > MAX_FRAMES {
            return Err("That makes more cells than the limit of 4,096 frames.".to_owned());
        }
        let corners =
            (0..count.element_product()).map(|index| self.margin + UVec2::new(index % count.x, index / count.x) * step);
        let is_visible =
            |corner: &UVec2| (0..cell.y).any(|y| (0..cell.x).any(|x| sheet[(corner.x + x, corner.y + y)][3] > 0));
        let cells: Vec<_> = corners.filter(is_visible).map(|corner| [corner.x, corner.y, cell.x, cell.y]).collect();
        if cells.is_empty() {
            return Err("No cell has anything in it.".to_owned());
        }
        Ok(cells)
    }
}

/// The shortest side that divides the picture into bands that each show something, with nothing across their borders.
/// `is_visible` has an entry for each row of pixels, or for each column.
fn side_between_gutters(is_visible: &[bool]) -> u32 {
    let length = is_visible.len();
    let fits = |&side: &usize| {
        length.is_multiple_of(side)
            && is_visible.chunks(side).all(|band| band.contains(&true))
            && (side..length).step_by(side).all(|border| !(is_visible[border - 1] && is_visible[border]))
    };
    (MIN_GUESSED_SIDE..length).find(fits).unwrap_or(length) as u32
}

/// Cuts a plain picture into one animation. If no `cell` is given, the grid is guessed.
pub fn cut_on_grid(sheet: &RgbaImage, cell: Option<UVec2>, report: &mut Report) -> anyhow::Result<Artwork> {
    let grid = cell.map_or_else(|| Grid::guess(sheet), Grid::new);
    if cell.is_none() {
        report.warn(format!("it is cut on a grid of {}x{}, which is a guess; give --grid", grid.cell.x, grid.cell.y));
    }
    if picture_size(sheet) % grid.cell != UVec2::ZERO {
        report.warn("what lies beyond the last whole cell is dropped");
    }
    let mut artwork = Artwork::default();
    for source in grid.cells(sheet).map_err(anyhow::Error::msg)? {
        let picture = artwork.add_picture(cropped(sheet, source))?;
        artwork.add_frame(picture, IVec2::ZERO, grid.cell.as_vec2() / 2.0)?;
    }
    artwork.animations.push(SourceAnimation::untimed("default", 0..artwork.frames.len()));
    Ok(artwork)
}
