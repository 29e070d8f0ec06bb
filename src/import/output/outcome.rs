//! An import that is ready to be written, and how it is written.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::import::report::Report;
use crate::platform::{StagedFile, create_folder, exists, is_file, is_taken, remove_file};

/// An import that has been worked out in full, of which nothing is written yet.
#[derive(Default)]
pub struct Outcome {
    /// The path of the sprite or terrain file, or of the first sprite if there are several.
    pub file: PathBuf,
    /// The paths of the sprites after the first.
    pub other_files: Vec<PathBuf>,
    pub report: Report,
    /// A path and its new contents, in the order in which they take their places. A path can come twice.
    pub(super) writes: Vec<(PathBuf, Vec<u8>)>,
    /// The files that must not exist when the import is written.
    pub(super) protected: Vec<PathBuf>,
    /// The files that are removed at the end, if they are there.
    pub(super) temporary: Vec<PathBuf>,
}

impl Outcome {
    pub(super) fn add_file(&mut self, file: &Path) {
        if self.file.as_os_str().is_empty() {
            self.file = file.to_owned();
        } else {
            self.other_files.push(file.to_owned());
        }
    }

    /// A file that exists and that the import may not write over.
    pub fn obstacle(&self) -> Option<&Path> {
        self.protected.iter().map(PathBuf::as_path).find(|path| is_taken(path))
    }

    /// Writes the files. All of them are on the disk in full before any takes its place.
    pub fn write(&self) -> Result<()> {
        if let Some(path) = self.obstacle() {
            bail!(
                "{} exists already. --update takes a sprite's new pictures and keeps your edits; --replace drops them",
                path.display()
            );
        }
        let folder = self.file.with_file_name("");
        create_folder(&folder).with_context(|| folder.display().to_string())?;
        let mut staged = Vec::new();
        for (path, contents) in &self.writes {
            ensure!(is_file(path) || !exists(path), "{} is not a plain file", path.display());
            staged.push((path, StagedFile::new(path, contents).with_context(|| path.display().to_string())?));
        }
        for (path, file) in staged {
            file.commit().with_context(|| path.display().to_string())?;
        }
        for path in self.temporary.iter().filter(|path| is_file(path)) {
            remove_file(path).with_context(|| path.display().to_string())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use image::{Rgba, RgbaImage};

    use crate::formats::{load_image, load_sprite};
    use crate::import::dispatch::prepare;
    use crate::import::options::{Existing, Options};

    /// The red channel and the ticks of each frame.
    fn frames(file: &std::path::Path) -> Vec<(u8, u32)> {
        let sprite = load_sprite(file).unwrap();
        let sheet = load_image(&file.with_file_name(&sprite.image)).unwrap();
        let frames = sprite.animations.items().iter().flat_map(|animation| &animation.frames);
        frames.map(|frame| (sheet[(frame.source[0], frame.source[1])][0], frame.ticks)).collect()
    }

    #[test]
    fn an_update_that_is_stopped_after_any_write_keeps_edits_on_their_pictures() {
        for (first_stop, second_stop) in (0..7).flat_map(|first| (0..7).map(move |second| (first, second))) {
            let folder = tempfile::tempdir().unwrap();
            let source = folder.path().join("crab.png");
            let out = folder.path().join("out");
            let file = out.join("crab.toml");
            let draw = |reds: &[u8]| {
                let pixel = |x, _| Rgba([reds[x as usize], 0, 0, 255]);
                RgbaImage::from_fn(reds.len() as u32, 1, pixel).save(&source).unwrap();
            };
            let options = Options { grid: Some(glam::UVec2::ONE), ..Options::default() };
            let update = || prepare(&source, &out, &options, Existing::Update).unwrap();
            draw(&[10, 20]);
            update().write().unwrap();
            fs::write(&file, fs::read_to_string(&file).unwrap().replacen("ticks = 6", "ticks = 9", 1)).unwrap();

            for (stop, reds) in [(first_stop, &[30, 10, 20][..]), (second_stop, &[40, 30, 10, 20])] {
                draw(reds);
                for (path, contents) in update().writes.into_iter().take(stop) {
                    fs::write(path, contents).unwrap();
                }
                assert!(frames(&file).ends_with(&[(10, 9), (20, 6)]), "{first_stop}, {second_stop}");
            }
            let last = update();
            last.write().unwrap();
            assert_eq!((frames(&file), last.report.conflicts), (vec![(40, 6), (30, 6), (10, 9), (20, 6)], vec![]));
            assert_eq!((&*load_sprite(&file).unwrap().image, fs::read_dir(&out).unwrap().count()), ("crab.png", 3));
        }
    }
}
