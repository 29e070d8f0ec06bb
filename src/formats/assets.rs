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
use super::{Problem, Problems, list_files, load_image, load_pattern, load_sprite, parse_sprite};
use crate::content::{Content, Enemy, Id, Look, Sprite, Table};

#[derive(Clone, Debug)]
pub struct Assets {
    pub folder: PathBuf,
    pub content: Arc<Content>,
    pub look: Look,
}

/// A sprite with edits that are not saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    pub text: String,
}

impl Assets {
    /// Reads every data file, and reports the problems of them all. Pictures are only measured.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        Self::load_with(folder, None)
    }

    /// As [`Self::load`], with a draft in place of its sprite's file.
    #[doc(hidden)]
    pub fn load_with(folder: &Path, draft: Option<&Draft>) -> Result<Self, Problems> {
        list_files(folder, "toml")?;
        let mut loader = Loader { folder, problems: Vec::new() };
        let (mut content, mut look) = (Content::default(), Look::default());

        content.sprites = loader.folder("sprites", "toml", |name, path| match draft {
            Some(draft) if draft.name == name => parse_sprite(path, &draft.text),
            _ => load_sprite(path),
        });
        content.patterns = loader.folder("patterns", "xml", |_, path| Ok(load_pattern(path)?));
        look.sceneries = loader.toml_folder("scenery", |_, file| read_scenery(file, &content.sprites));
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
        content.ships = loader.toml_folder("ships", |_, file| read_ship(file, &content));
        content.stages = loader.toml_folder("stages", |name, file| read_stage(name, file, &mut content, &look));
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
    fn list(&mut self, subfolder: &str, extension: &str) -> Vec<(String, PathBuf)> {
        self.or_placeholder(list_files(&self.folder.join(subfolder), extension).map_err(Problems::from))
    }

    /// A file with problems gives a placeholder, so that its name is still known.
    fn or_placeholder<T: Default>(&mut self, result: Result<T, Problems>) -> T {
        result.map_err(|problems| self.problems.extend(problems.0)).unwrap_or_default()
    }

    fn folder<T: Default>(
        &mut self,
        subfolder: &str,
        extension: &str,
        mut load: impl FnMut(&str, &Path) -> Result<T, Problems>,
    ) -> Table<T> {
        self.list(subfolder, extension)
            .into_iter()
            .map(|(name, path)| {
                let item = self.or_placeholder(load(&name, &path));
                (name, item)
            })
            .collect()
    }

    fn toml_folder<T: Default>(&mut self, subfolder: &str, mut read: impl FnMut(&str, &Fields) -> T) -> Table<T> {
        self.folder(subfolder, "toml", |name, path| read_toml(path, |file| read(name, file)))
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
