//! A new sprite from a plain picture, cut on a grid.

use std::path::{Path, PathBuf};

use glam::UVec2;
use hitframe_core::sprite::{Animation, Frame, MAX_FRAMES, Play, Sprite};
use image::RgbaImage;

use super::Report;
use super::artwork::{Artwork, PLAIN_MILLISECONDS, Pose, Sequence};
use crate::formats::sprite_text;
use crate::platform::save_atomically;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Pixels; at least 1 a side.
    pub cell: UVec2,
    pub ticks: u32,
    pub scale: f32,
}

impl Grid {
    /// Square cells if the picture is a strip of them, and otherwise the finest grid whose lines are clear.
    pub fn guess(sheet: &RgbaImage) -> Self {
        let size = UVec2::from(sheet.dimensions());
        let is_strip = size.x != size.y && size.max_element().is_multiple_of(size.min_element());
        let columns: Vec<_> = (0..size.x).map(|x| (0..size.y).any(|y| sheet[(x, y)][3] > 0)).collect();
        let rows: Vec<_> = sheet.rows().map(|mut row| row.any(|pixel| pixel[3] > 0)).collect();
        let by_gutters = UVec2::new(pitch(&columns), pitch(&rows));
        let is_one_line = by_gutters.cmpeq(size).any();
        Self {
            cell: if is_strip && is_one_line { UVec2::splat(size.min_element()) } else { by_gutters },
            ticks: 6,
            scale: 1.0,
        }
    }

    /// The source of each whole cell that is not blank, in rows.
    pub fn cells(self, sheet: &RgbaImage) -> Result<Vec<[u32; 4]>, String> {
        let (count, cell) = (UVec2::from(sheet.dimensions()) / self.cell, self.cell);
        if count.element_product() as usize > MAX_FRAMES {
            return Err("That makes more cells than the limit of 4,096 frames.".to_owned());
        }
        let corners = (0..count.element_product()).map(|index| UVec2::new(index % count.x, index / count.x) * cell);
        let shows = |corner: &UVec2| {
            (0..cell.element_product()).any(|i| sheet[(corner.x + i % cell.x, corner.y + i / cell.x)][3] > 0)
        };
        let cells: Vec<_> = corners.filter(shows).map(|corner| [corner.x, corner.y, cell.x, cell.y]).collect();
        if cells.is_empty() { Err("No cell has anything in it.".to_owned()) } else { Ok(cells) }
    }

    /// Writes the sprite file beside the picture, and returns its path. It never replaces a file.
    pub fn create(self, picture: &Path, sheet: &RgbaImage) -> Result<PathBuf, String> {
        let path = picture.with_extension("toml");
        if path.symlink_metadata().is_ok() {
            return Err(format!("{} exists already.", path.display()));
        }
        let frame = |source| Frame::new(source, self.ticks).with_pivot(self.cell.as_vec2() / 2.0);
        let animation =
            Animation::new(hitframe_core::sprite::Play::Loop, self.cells(sheet)?.into_iter().map(frame).collect());
        let image = picture.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let animations = [("default", animation)].into_iter().collect();
        let sprite = Sprite::new(image, UVec2::ZERO).with_scale(self.scale).with_animations(animations);
        save_atomically(&path, sprite_text(&sprite).as_bytes())
            .map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(path)
    }
}

/// The shortest even band into which lines fall so that every band shows something and nothing crosses between two.
fn pitch(shows: &[bool]) -> u32 {
    let fits = |&band: &usize| {
        shows.len().is_multiple_of(band)
            && shows.chunks(band).all(|lines| lines.contains(&true))
            && (band..shows.len()).step_by(band).all(|line| !(shows[line - 1] && shows[line]))
    };
    (8..shows.len()).find(fits).unwrap_or(shows.len()) as u32
}

/// With no `cell`, the grid is guessed.
pub(super) fn read(path: &Path, cell: Option<UVec2>, report: &mut Report) -> anyhow::Result<Artwork> {
    let sheet = report.picture(path)?;
    let grid = cell.map_or_else(|| Grid::guess(&sheet), |cell| Grid { cell, ticks: 6, scale: 1.0 });
    if cell.is_none() {
        report.warn(format!("it is cut on a grid of {}x{}, which is a guess; give --grid", grid.cell.x, grid.cell.y));
    }
    if UVec2::from(sheet.dimensions()) % grid.cell != UVec2::ZERO {
        report.warn("what lies beyond the last whole cell is dropped");
    }
    let mut artwork = Artwork::default();
    for [x, y, width, height] in grid.cells(&sheet).map_err(anyhow::Error::msg)? {
        let picture = artwork.add_picture(image::imageops::crop_imm(&sheet, x, y, width, height).to_image())?;
        artwork.poses.push(Pose { picture, pivot: grid.cell.as_vec2() / 2.0, ..Pose::default() });
    }
    let frames = (0..artwork.poses.len()).map(|pose| (pose, PLAIN_MILLISECONDS)).collect();
    artwork.sequences.push(Sequence { name: "default".to_owned(), play: Play::Loop, frames });
    Ok(artwork)
}
