//! A scratch copy of an asset folder, to lay a test's own files over.

use std::fs;
use std::path::{Path, PathBuf};

use hitframe::formats::Assets;
use hitframe::sim::{Setup, World};
use hitframe_core::files::Problems;
use tempfile::TempDir;

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file below a folder.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

pub struct Folder(TempDir);

impl Folder {
    pub fn fixture() -> Self {
        Self::copy_of("tests/fixture")
    }

    /// The fixture, without the chase of which `check` warns.
    pub fn without_warnings() -> Self {
        Self::fixture().edited("stages/stage.toml", "chase = 0.2", "chase = 0")
    }

    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn copy_of(source: &str) -> Self {
        let source = in_checkout(source);
        let mut copy = Self::empty();
        for file in files_in(&source) {
            copy = copy.with(file.strip_prefix(&source).unwrap(), fs::read(&file).unwrap());
        }
        copy
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn with(self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Replaces text that must be there.
    pub fn edited(self, file: &str, from: &str, to: &str) -> Self {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(from), "{file} has no `{from}`");
        self.with(file, text.replace(from, to))
    }

    /// Adds an enemy with a sprite of its own. Its animation `still` has one frame, with these boxes.
    pub fn with_enemy(self, name: &str, boxes: &str, rest: &str) -> Self {
        let frame =
            format!("{{ source = [0, 0, 32, 32], ticks = 1, boxes = [{boxes}], points = {{ side = [40, 0] }} }}");
        self.with(
            format!("sprites/{name}.toml"),
            format!("format = 1\nimage = 'sheet.png'\nanimations.still.frames = [{frame}]"),
        )
        .with(format!("enemies/{name}.toml"), format!("format = 1\nsprite = '{name}'\n{rest}"))
    }

    /// Makes a sprite's boxes turn with its picture.
    pub fn turning(self, sprite: &str) -> Self {
        self.edited(&format!("sprites/{sprite}.toml"), "format = 1", "format = 1\nboxes_turn = true")
    }

    /// Replaces the stage with one that has these enemies, all there from the start.
    pub fn staging(self, enemies: &[(&str, [i32; 2])]) -> Self {
        let waves: Vec<_> =
            enemies.iter().map(|(name, at)| format!("{{ at = 0, enemy = '{name}', from = {at:?} }}")).collect();
        self.with(
            "stages/stage.toml",
            format!("format = 1\nname = ''\nscenery = 'plain'\nscroll = 0\nwaves = [{}]", waves.join(",")),
        )
    }

    pub fn load(&self) -> Result<Assets, Problems> {
        Assets::load(self.0.path())
    }

    pub fn world(&self) -> World {
        World::new(self.load().unwrap().content, Setup::default()).unwrap()
    }
}
