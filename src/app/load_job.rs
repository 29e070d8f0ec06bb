//! One load of the asset folder, which runs beside the frames.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hitframe_core::files::{Problem, Problems};

use crate::formats::{Assets, Edits, has_extension};
use crate::import::is_picture;
use crate::platform::{FileStamp, file_stamp, paths_below};
use crate::render::Atlas;
use crate::view::Art;

/// Makes the text of the drafts, which takes too long to do during a frame.
pub type LazyEdits = Arc<dyn Fn() -> Edits + Send + Sync>;

/// The stamp of every file that a load can read. A missing picture has none.
#[derive(Default, PartialEq)]
pub struct Stamps(BTreeMap<PathBuf, Option<FileStamp>>);

impl Stamps {
    /// `pictures` are those that the assets name, which may lie outside the folder.
    pub fn read(folder: &Path, pictures: &[PathBuf]) -> Self {
        let is_asset = |path: &PathBuf| {
            is_picture(path)
                || ["toml", "xml", "ogg", "ttf", "otf", "ttc"].iter().any(|extension| has_extension(path, extension))
        };
        let paths = paths_below(folder).filter(is_asset).chain(pictures.iter().cloned());
        Self(paths.map(|path| (path.clone(), file_stamp(&path))).collect())
    }

    fn of_pictures(&self) -> impl Iterator<Item = (&PathBuf, &Option<FileStamp>)> {
        self.0.iter().filter(|(path, _)| is_picture(path))
    }
}

pub struct LoadJob {
    pub folder: PathBuf,
    pub pictures: Vec<PathBuf>,
    pub edits: Option<LazyEdits>,
    /// The job loads nothing if the files still have these stamps.
    pub skip_if: Option<Arc<Stamps>>,
    /// The art in use, if there is a game to draw, and the stamps from when its pictures were read.
    pub art: Option<(Arc<Art>, Arc<Stamps>)>,
}

pub struct Loaded {
    pub assets: Assets,
    pub warnings: Vec<Problem>,
    /// The new art, if the job was given any. It comes with an atlas unless the old one still serves.
    pub art: Option<(Art, Option<Atlas>)>,
}

/// The stamps from just before a load, and what it gave.
pub type LoadResult = (Stamps, Result<Loaded, Problems>);

impl LoadJob {
    /// Gives `None` if nothing has changed.
    pub fn run(self) -> Option<LoadResult> {
        let stamps = Stamps::read(&self.folder, &self.pictures);
        if self.skip_if.as_deref() == Some(&stamps) {
            return None;
        }
        let loaded = self.load(&stamps);
        Some((stamps, loaded))
    }

    fn load(&self, stamps: &Stamps) -> Result<Loaded, Problems> {
        let edits = self.edits.as_ref().map(|make| make()).unwrap_or_default();
        let assets = Assets::load_with(&self.folder, &edits)?;
        let warnings = assets.warnings();
        let Some((old_art, old_stamps)) = &self.art else { return Ok(Loaded { assets, warnings, art: None }) };
        if stamps.of_pictures().eq(old_stamps.of_pictures())
            && let Some(art) = old_art.reused_for(&assets)
        {
            return Ok(Loaded { assets, warnings, art: Some((art, None)) });
        }
        let (art, atlas) = Art::new(assets.clone(), &old_art.stage)?;
        Ok(Loaded { assets, warnings, art: Some((art, Some(atlas))) })
    }
}
