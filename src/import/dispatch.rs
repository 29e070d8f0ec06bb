//! Picks the reader for a file, and runs the steps of an import in order. A new format is added here.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use hitframe_core::files::Problem;

use super::artwork::Artwork;
use super::aseprite::read_aseprite;
use super::atlas::{read_json_atlas, read_libgdx_atlas, read_starling_atlas};
use super::document::Node;
use super::options::{Existing, Options};
use super::output::{Destination, Outcome, SpriteNames};
use super::packing::MAX_PIXELS;
use super::picture::read_picture;
use super::report::Report;
use super::tiled::{read_map, read_tileset_as_sprite};
use crate::formats::has_extension;

const PICTURE_EXTENSIONS: [&str; 5] = ["png", "apng", "gif", "jpg", "jpeg"];
/// The extensions of all the files that can be imported.
pub const EXTENSIONS: [&str; 14] =
    ["ase", "aseprite", "json", "xml", "atlas", "tsx", "tsj", "tmx", "tmj", "png", "apng", "gif", "jpg", "jpeg"];

pub fn is_picture(path: &Path) -> bool {
    PICTURE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

pub fn is_importable(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a file is a map, which becomes terrain. Any other becomes sprites.
#[cfg(feature = "editor")]
pub fn is_map(path: &Path) -> bool {
    matches!(Source::identify(path, &mut Report::default()), Ok(Source::Map(_)))
}

/// What kind of file is imported, with the root of one that is text.
enum Source {
    Aseprite,
    Picture,
    JsonAtlas(Arc<Node>),
    StarlingAtlas(Arc<Node>),
    LibgdxAtlas(Arc<Node>),
    Tileset(Arc<Node>),
    Map(Arc<Node>),
}

impl Source {
    /// Several tools write `.json` and `.xml`, so a text file is known by what it holds.
    fn identify(file: &Path, report: &mut Report) -> Result<Self> {
        ensure!(is_importable(file), "only .{} files can be imported", EXTENSIONS.join(", ."));
        if has_extension(file, "ase") || has_extension(file, "aseprite") {
            return Ok(Self::Aseprite);
        }
        if is_picture(file) {
            return Ok(Self::Picture);
        }
        let root = report.load_document(file)?;
        let has = |key| root.peek(key).is_some();
        Ok(match root.name.as_str() {
            "map" => Self::Map(root),
            "tileset" => Self::Tileset(root),
            "TextureAtlas" => Self::StarlingAtlas(root),
            "" if has("frames") || has("textures") => Self::JsonAtlas(root),
            "" if has_extension(file, "atlas") => Self::LibgdxAtlas(root),
            "" if has("layers") && has("tilewidth") => Self::Map(root),
            "" if has("tilewidth") => Self::Tileset(root),
            "" => bail!("it has no `frames` and no `tilewidth`, so it is not from Aseprite, TexturePacker or Tiled"),
            other => bail!(root.problem(format!("expected <TextureAtlas>, <map> or <tileset>, not <{other}>"))),
        })
    }
}

/// Reads a file, and works out all that would be written to the folder `out`. It writes nothing.
pub fn prepare(file: &Path, out: &Path, options: &Options, existing: Existing) -> Result<Outcome> {
    let mut import = Import { out, options, existing, names: SpriteNames::new(file), outcome: Outcome::default() };
    // Every error names the imported file once, even if its cause lies in a file that this one refers to.
    import.convert(file).map_err(|error| match error.downcast_ref::<Problem>() {
        Some(problem) if problem.file == file => anyhow!(problem.clone()),
        _ => anyhow!(Problem::with_file(file, format!("{error:#}"))),
    })?;
    import.outcome.report.warn_about_unread();
    Ok(import.outcome)
}

struct Import<'a> {
    out: &'a Path,
    options: &'a Options,
    existing: Existing,
    names: SpriteNames,
    outcome: Outcome,
}

impl Import<'_> {
    fn convert(&mut self, file: &Path) -> Result<()> {
        let report = &mut self.outcome.report;
        let source = Source::identify(file, report)?;
        if self.options.grid.is_some() && !matches!(source, Source::Picture) {
            report.warn("--grid is not used, as only a plain picture is cut on a grid");
        }
        if self.options.pivot.is_some() && matches!(source, Source::Map(_)) {
            report.warn("--pivot is not used, as terrain has no pivot");
        }
        let atlas = match source {
            Source::Map(root) => {
                let (terrain, sheet) = read_map(&root, self.options, report)?;
                let destination = Destination::new(self.names.take(None), self.out, self.existing)?;
                return destination.add_terrain(terrain, &sheet, &mut self.outcome);
            }
            Source::Aseprite => return self.add_sprite(None, |options, report| read_aseprite(file, options, report)),
            Source::Picture => {
                return self.add_sprite(None, |options, report| read_picture(file, options.grid, report));
            }
            Source::Tileset(root) => return self.add_sprite(None, |_, report| read_tileset_as_sprite(&root, report)),
            Source::JsonAtlas(root) => read_json_atlas(root, report)?,
            Source::StarlingAtlas(root) => read_starling_atlas(&root, report)?,
            Source::LibgdxAtlas(root) => read_libgdx_atlas(&root, report)?,
        };
        let mut pixels = 0;
        for (index, title) in atlas.titles().into_iter().enumerate() {
            self.add_sprite(title, |options, report| {
                let artwork = atlas.artwork(index, options, report)?;
                pixels += artwork.pixel_count;
                ensure!(pixels <= MAX_PIXELS, "its sprites have more pixels than the limit of 268 million");
                Ok(artwork)
            })?;
        }
        Ok(())
    }

    /// Adds a sprite to the outcome. It has a `title` if its source holds several.
    fn add_sprite(
        &mut self,
        title: Option<&str>,
        read: impl FnOnce(&Options, &mut Report) -> Result<Artwork>,
    ) -> Result<()> {
        let destination = Destination::new(self.names.take(title), self.out, self.existing)?;
        let options = destination.with_recorded_options(self.options);
        let report = &mut self.outcome.report;
        let sprite = read(&options, report)?.into_sprite(&options, report)?;
        destination.add_sprite(sprite, options, &mut self.outcome)
    }
}
