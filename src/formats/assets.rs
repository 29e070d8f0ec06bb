//! A whole asset folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::bullets::{read_bullets, read_pickups};
use super::document::{Fields, read_toml};
use super::effects::read_effects;
use super::enemy::read_enemy;
use super::rules::read_rules;
use super::scenery::read_scenery;
use super::ship::read_ship;
use super::stage::read_stage;
use super::{Problem, Problems, load_image, load_pattern, load_sprite};
use crate::content::{Content, Enemy, Id, Look, Sprite, Table};

#[derive(Clone, Debug)]
pub struct Assets {
    pub folder: PathBuf,
    pub content: Arc<Content>,
    pub look: Look,
}

impl Assets {
    /// Reads every data file, and reports the problems of them all. Pictures are only measured.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        folder.read_dir().map_err(|error| Problem::with_file(folder, error))?;
        let mut loader = Loader { folder, problems: Vec::new() };
        let (mut content, mut look) = (Content::default(), Look::default());

        content.sprites = loader.folder("sprites", "toml", load_sprite);
        content.patterns = loader.folder("patterns", "xml", |path| Ok(load_pattern(path)?));
        look.sceneries = loader.toml_folder("scenery", |file| read_scenery(file, &content.sprites));
        let complete = [
            loader.file("effects.toml", |file| read_effects(file, &content.sprites, &mut look.effects)),
            loader.file("bullets.toml", |file| read_bullets(file, &mut content)),
            loader.file("pickups.toml", |file| read_pickups(file, &mut content)),
        ];
        // If one of those did not even parse, every name that it defines would be reported as unknown.
        if complete.contains(&false) {
            return Err(Problems(loader.problems));
        }
        loader.enemies(&mut content, &look);
        content.ships = loader.toml_folder("ships", |file| read_ship(file, &content));
        content.stages = loader.toml_folder("stages", |file| read_stage(file, &mut content, &look));
        loader.file("game.toml", |file| content.rules = read_rules(file, &content));

        if !loader.problems.is_empty() {
            return Err(Problems(loader.problems));
        }
        Ok(Self { folder: folder.to_owned(), content: Arc::new(content), look })
    }

    /// Decodes a sprite's sheet.
    pub fn sheet(&self, sprite: Id<Sprite>) -> Result<RgbaImage, Problem> {
        let sprite = &self.content.sprites[sprite];
        let path = self.folder.join("sprites").join(&sprite.image);
        let sheet = load_image(&path)?;
        if sheet.dimensions() != sprite.image_size.into() {
            return Err(Problem::with_file(&path, "it changed size while it was being read"));
        }
        Ok(sheet)
    }
}

struct Loader<'a> {
    folder: &'a Path,
    problems: Vec<Problem>,
}

impl Loader<'_> {
    /// Names and paths, in order of name. Hidden files, such as editors leave, are passed over.
    fn list(&mut self, subfolder: &str, extension: &str) -> Vec<(String, PathBuf)> {
        let folder = self.folder.join(subfolder);
        let paths =
            folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
        let paths = paths.map_err(|error| self.problems.push(Problem::with_file(&folder, error))).unwrap_or_default();
        let wanted =
            paths.into_iter().filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
        let named = wanted.filter_map(|path| Some((path.file_stem()?.to_string_lossy().into_owned(), path)));
        let mut files: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
        files.sort();
        files
    }

    /// A file with problems gives a placeholder, so that its name is still known.
    fn or_placeholder<T: Default>(&mut self, result: Result<T, Problems>) -> T {
        result.map_err(|problems| self.problems.extend(problems.0)).unwrap_or_default()
    }

    fn folder<T: Default>(
        &mut self,
        subfolder: &str,
        extension: &str,
        mut load: impl FnMut(&Path) -> Result<T, Problems>,
    ) -> Table<T> {
        self.list(subfolder, extension)
            .into_iter()
            .map(|(name, path)| (name, self.or_placeholder(load(&path))))
            .collect()
    }

    fn toml_folder<T: Default>(&mut self, subfolder: &str, mut read: impl FnMut(&Fields) -> T) -> Table<T> {
        self.folder(subfolder, "toml", |path| read_toml(path, &mut read))
    }

    /// Whether the file could be parsed, with problems or without.
    fn file(&mut self, name: &str, read: impl FnOnce(&Fields)) -> bool {
        let mut parsed = false;
        self.or_placeholder(read_toml(&self.folder.join(name), |file| {
            parsed = true;
            read(file);
        }));
        parsed
    }

    /// Enemies name each other, so all their names are entered before any is read.
    fn enemies(&mut self, content: &mut Content, look: &Look) {
        let files = self.list("enemies", "toml");
        content.enemies = files.iter().map(|(name, _)| (name, Enemy::default())).collect();
        let mut assumptions = Vec::new();
        for (index, (_, path)) in files.iter().enumerate() {
            let id = Id::new(index);
            content.enemies[id] =
                self.or_placeholder(read_toml(path, |file| read_enemy(file, id, content, look, &mut assumptions)));
        }
        self.problems.extend(assumptions.into_iter().filter_map(|assumption| assumption.check(&content.enemies)));
    }
}
