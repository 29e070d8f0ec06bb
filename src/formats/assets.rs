//! A whole asset folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::UVec2;
use hitframe_core::files::document::{Fields, parse_toml};
use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Id, Table};
use image::RgbaImage;

use super::bulletml::parse_pattern;
use super::bullets::{read_bullets, read_pickups};
use super::effects::read_effects;
use super::enemy::read_enemy;
use super::file::Images;
use super::rules::read_rules;
use super::scenery::read_scenery;
use super::ship::read_ship;
use super::sprite::parse_sprite_with;
use super::stage::read_stage;
use super::terrain::parse_terrain;
use super::{Rulebook, list_files, load_image, read_text};
use crate::content::{BulletKind, Content, Enemy, Presentation};

#[derive(Clone, Debug)]
pub struct Assets {
    pub folder: PathBuf,
    pub content: Arc<Content>,
    pub presentation: Presentation,
    /// The text that `content` was read from.
    pub rulebook: Arc<Rulebook>,
}

/// A file with edits that are not saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// As in `sprites/ship.toml`.
    pub file: String,
    pub text: String,
}

impl Assets {
    /// Reads every data file, and reports the problems of them all. Pictures are only measured.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        Self::load_with(folder, None)
    }

    /// As [`Self::load`], with a draft in place of its file.
    pub fn load_with(folder: &Path, draft: Option<&Draft>) -> Result<Self, Problems> {
        list_files(folder, "toml")?;
        let mut loader = Loader::new(folder, Source::Folder(draft));
        let mut content = loader.sprites();
        let presentation = loader.presentation(&content);
        loader.rules(&mut content, presentation.as_ref());
        let rulebook = Arc::new(loader.finish()?.of(&content));
        Ok(Self {
            folder: folder.to_owned(),
            content: Arc::new(content),
            presentation: presentation.unwrap_or_default(),
            rulebook,
        })
    }

    /// Decodes the sheet that a file in `subfolder` names.
    pub fn sheet(&self, subfolder: &str, image: &str, size: UVec2) -> Result<RgbaImage, Problem> {
        let path = self.folder.join(subfolder).join(image);
        let sheet = load_image(&path)?;
        if sheet.dimensions() != size.into() {
            return Err(Problem::with_file(&path, "it changed size while it was being read"));
        }
        Ok(sheet)
    }
}

impl Rulebook {
    /// Reads the rules again, with the same checks as a folder gets. `name` stands for the folder in problems.
    pub fn content(&self, name: &Path) -> Result<Content, Problems> {
        let mut loader = Loader::new(name, Source::Rulebook(self));
        let mut content = loader.sprites();
        loader.rules(&mut content, None);
        loader.finish().map(|_| content)
    }
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Folder(Option<&'a Draft>),
    Rulebook(&'a Rulebook),
}

/// A file by its name without the extension, and its path from the folder.
type Listed = (String, String);

struct Loader<'a> {
    folder: &'a Path,
    source: Source<'a>,
    read: Rulebook,
    problems: Vec<Problem>,
}

impl<'a> Loader<'a> {
    fn new(folder: &'a Path, source: Source<'a>) -> Self {
        Self { folder, source, read: Rulebook::default(), problems: Vec::new() }
    }

    fn finish(self) -> Result<Rulebook, Problems> {
        if self.problems.is_empty() { Ok(self.read) } else { Err(self.problems.into_iter().collect()) }
    }

    fn images(&self) -> Images {
        if matches!(self.source, Source::Folder(_)) { Images::Measured } else { Images::Ignored }
    }

    fn sprites(&mut self) -> Content {
        let images = self.images();
        let sprites = self.folder("sprites", "toml", |_, path, text| parse_sprite_with(path, text, images));
        Content { sprites, ..Content::default() }
    }

    /// `None` if a file of effects did not even parse, as every name in it would then be reported as unknown.
    fn presentation(&mut self, content: &Content) -> Option<Presentation> {
        let mut presentation = Presentation::default();
        [presentation.sounds, presentation.music] = ["sounds", "music"].map(|subfolder| {
            let files = list_files(&self.folder.join(subfolder), "ogg").unwrap_or_default();
            files.into_iter().collect()
        });
        presentation.sceneries = self.toml_folder("scenery", |_, file| read_scenery(file, &content.sprites));
        self.each_file("effects", |file| read_effects(file, &content.sprites, &mut presentation))
            .then_some(presentation)
    }

    /// With no `look`, the names of effects, scenery and music are taken on trust.
    fn rules(&mut self, content: &mut Content, presentation: Option<&Presentation>) {
        let images = self.images();
        content.patterns = self.folder("patterns", "xml", |_, path, text| Ok(parse_pattern(path, text)?));
        content.terrains = self.folder("terrain", "toml", |_, path, text| parse_terrain(path, text, images));
        // Bullets name each other, so all their names are entered before any is read.
        let problems = self.problems.len();
        self.each_file("bullets", |file| {
            let names = file.each_named("bullets").map(|(name, _)| name);
            names.for_each(|name| _ = content.bullets.add(name, BulletKind::default()));
        });
        self.problems.truncate(problems);
        let mut read = 0;
        let has_bullets = self.each_file("bullets", |file| read_bullets(file, content, &mut read));
        if !(self.file("pickups.toml", |file| read_pickups(file, content)) && has_bullets) {
            return;
        }
        self.enemies(content, presentation);
        content.ships = self.toml_folder("ships", |_, file| read_ship(file, content));
        content.stages = self.toml_folder("stages", |name, file| read_stage(name, file, content, presentation));
        self.file("game.toml", |file| content.rules = read_rules(file, content));
    }

    /// Enemies name each other, so all their names are entered before any is read.
    fn enemies(&mut self, content: &mut Content, presentation: Option<&Presentation>) {
        let files = self.list("enemies", "toml");
        content.enemies = files.iter().map(|(name, _)| (name, Enemy::default())).collect();
        let mut assumptions = Vec::new();
        for (index, (_, file)) in files.iter().enumerate() {
            let id = Id::new(index);
            content.enemies[id] = self.parse(file, |path, text| {
                parse_toml(path, text, |file| read_enemy(file, id, content, presentation, &mut assumptions))
            });
        }
        self.problems.extend(assumptions.into_iter().filter_map(|assumption| assumption.check(&content.enemies)));
    }

    /// In order of name. A game need not have terrain.
    fn list(&mut self, subfolder: &str, extension: &str) -> Vec<Listed> {
        let listed = match self.source {
            Source::Rulebook(rulebook) => return rulebook.list(subfolder),
            Source::Folder(_) => list_files(&self.folder.join(subfolder), extension),
        };
        let files = listed.map_err(|problem| self.problems.extend((subfolder != "terrain").then_some(problem)));
        let relative = |path: PathBuf| format!("{subfolder}/{}", path.file_name().unwrap_or_default().display());
        files.unwrap_or_default().into_iter().map(|(name, path)| (name, relative(path))).collect()
    }

    /// A file with problems gives a placeholder, so that its name is still known.
    fn parse<T: Default>(&mut self, file: &str, parse: impl FnOnce(&Path, &str) -> Result<T, Problems>) -> T {
        let path = self.folder.join(file);
        let text = match self.source {
            Source::Folder(Some(draft)) if draft.file == file => Ok(draft.text.clone()),
            Source::Folder(_) => read_text(&path),
            Source::Rulebook(rulebook) => {
                rulebook.0.get(file).cloned().ok_or_else(|| Problem::with_file(&path, "it is missing"))
            }
        };
        let parsed = text.map_err(Problems::from).and_then(|text| {
            let parsed = parse(&path, &text);
            self.read.0.insert(file.to_owned(), text);
            parsed
        });
        parsed.map_err(|problems| self.problems.extend(problems)).unwrap_or_default()
    }

    fn folder<T: Default>(
        &mut self,
        subfolder: &str,
        extension: &str,
        mut parse: impl FnMut(&str, &Path, &str) -> Result<T, Problems>,
    ) -> Table<T> {
        let files = self.list(subfolder, extension);
        files.iter().map(|(name, file)| (name, self.parse(file, |path, text| parse(name, path, text)))).collect()
    }

    fn toml_folder<T: Default>(&mut self, subfolder: &str, mut read: impl FnMut(&str, &Fields) -> T) -> Table<T> {
        self.folder(subfolder, "toml", |name, path, text| parse_toml(path, text, |file| read(name, file)))
    }

    /// Whether the file could be parsed, with problems or without.
    fn file(&mut self, file: &str, read: impl FnOnce(&Fields)) -> bool {
        let mut parsed = false;
        self.parse(file, |path, text| {
            parse_toml(path, text, |file| {
                parsed = true;
                read(file);
            })
        });
        parsed
    }

    /// Whether they could all be parsed.
    fn each_file(&mut self, subfolder: &str, mut read: impl FnMut(&Fields)) -> bool {
        let files = self.list(subfolder, "toml");
        files.iter().filter(|(_, file)| !self.file(file, &mut read)).count() == 0
    }
}
