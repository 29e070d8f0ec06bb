//! Other tools' files as sprites and terrain. `docs/importing.md` says what each becomes.

#![allow(clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod again;
mod artwork;
mod aseprite;
mod atlas_json;
mod compose;
mod grid;
mod kinds;
mod output;
mod pack;
mod tiled;
mod tiled_map;
mod tiled_xml;
mod timeline;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use glam::{UVec2, Vec2};
pub use grid::Grid;
use hitframe_core::files::Problem;
pub use kinds::Role;
pub use output::{Existing, Outcome};
use serde::{Deserialize, Serialize};

use crate::formats::{has_extension, load_image};

const PICTURES: [&str; 4] = ["png", "gif", "jpg", "jpeg"];
/// Of all that can be imported.
pub const EXTENSIONS: [&str; 9] = ["ase", "aseprite", "json", "tsx", "tmx", "png", "gif", "jpg", "jpeg"];

pub fn is_picture(path: &Path) -> bool {
    PICTURES.iter().any(|extension| has_extension(path, extension))
}

pub fn is_importable(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// What is not given is as it was in the last import of that file, or else the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// From the untrimmed canvas's top left.
    pub pivot: Option<Vec2>,
    pub scale: Option<f32>,
    /// For a plain picture.
    pub grid: Option<UVec2>,
    /// By the name of a slice, a layer or a shape. Of two for one name, the first counts.
    pub kinds: Vec<(String, Role)>,
}

/// What the user is told.
#[derive(Debug, Default)]
pub struct Report {
    /// What each name became.
    pub choices: Vec<String>,
    /// What was dropped or approximated.
    pub warnings: Vec<String>,
    /// Where the source and the edits made here disagree.
    pub conflicts: Vec<String>,
    /// Every picture that was read. None of them is ever written over.
    inputs: Vec<PathBuf>,
}

impl Report {
    fn warn(&mut self, warning: impl ToString) {
        if !self.warnings.contains(&warning.to_string()) && self.warnings.len() < 100 {
            self.warnings.push(warning.to_string());
        }
    }

    fn picture(&mut self, path: &Path) -> Result<image::RgbaImage, Problem> {
        self.inputs.push(path.to_owned());
        load_image(path)
    }
}

/// Reads a file, and works out all that would be written to the folder `out`. It writes nothing.
pub fn prepare(file: &Path, out: &Path, options: &Options, existing: Existing) -> Result<Outcome> {
    let is = |extensions: &[&str]| extensions.iter().any(|extension| has_extension(file, extension));
    let target = output::Target::new(file, out, existing)?;
    let (options, mut report) = (target.with_remembered(options), Report::default());
    let read = |report: &mut Report| match () {
        _ if is(&["ase", "aseprite"]) => aseprite::read(file, &options, report),
        _ if is(&["json"]) => atlas_json::read(file, report),
        _ if is(&["tsx"]) => tiled::read_tileset(file, report),
        _ if is_picture(file) => grid::read(file, options.grid, report),
        _ => bail!("only .{} files can be imported", EXTENSIONS.join(", .")),
    };
    let outcome = if is(&["tmx"]) {
        tiled_map::read(file, &options, &mut report)
            .and_then(|(terrain, sheet)| target.terrain(terrain, &sheet, report))
    } else {
        read(&mut report)
            .and_then(|artwork| target.sprite(artwork.into_sprite(&options, &mut report)?, options, report))
    };
    outcome.map_err(|error| match error.downcast_ref::<Problem>() {
        Some(problem) if problem.file == file => anyhow!(problem.clone()),
        _ => anyhow!(Problem::with_file(file, format!("{error:#}"))),
    })
}

/// Runs another crate's parser, which may panic on a file that is damaged in a way that its checks miss.
fn guarded<T>(parse: impl FnOnce() -> T) -> Result<T> {
    static HOOK: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _alone = HOOK.lock();
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(parse));
    std::panic::set_hook(hook);
    result.ok().context("it is damaged: a size or an index in it is out of range")
}
