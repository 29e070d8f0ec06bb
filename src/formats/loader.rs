//! Reads a given list of data files, each kind after the kinds that it refers to.

use std::path::Path;

use hitframe_core::files::document::{Fields, parse_toml};
use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Id, Table};
use toml::de::DeTable;

use super::bulletml::{PatternFiles, compile_pattern, link_all, unrunnable};
use super::bullets::{read_bullet, read_pickups};
use super::catalog::{Catalog, is_in_subfolder};
use super::edits::Edits;
use super::effects::read_effect;
use super::enemy::read_enemy;
use super::file::{Images, read_text};
use super::kind::AssetKind;
use super::lasers::read_beam;
use super::listing::stem;
use super::references::References;
use super::rulebook::Rulebook;
use super::rules::read_rules;
use super::scenery::read_scenery;
use super::ship::read_ship;
use super::sprite::{parse_sprite, parse_sprite_alone};
use super::stage::read_stage;
use super::terrain::parse_terrain;
use crate::content::{Content, Enemy, Presentation};
use crate::platform::is_fallback;

/// Where the text of the files comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Folder(&'a Edits),
    Rulebook(&'a Rulebook),
}

/// A data file's kind, and its path from the asset folder.
pub type Listed = (AssetKind, String);

/// What came of reading the files. If there are problems, the tables hold placeholders and must not be played.
#[derive(Default)]
pub struct Loaded {
    pub content: Content,
    pub presentation: Presentation,
    pub catalog: Catalog,
    /// The text of every file that was read.
    pub texts: Rulebook,
    pub problems: Vec<Problem>,
    /// A warning for each definition that gave way to another of the same name.
    pub duplicates: Vec<Problem>,
}

/// Reads `files`, along with `pickups.toml` and `game.toml`. Where two files define one name, the earlier wins.
pub fn load(folder: &Path, source: Source, files: &[Listed]) -> Loaded {
    let mut loader = Loader { folder, source, files, trusted: Vec::new(), loaded: Loaded::default() };
    let sprites = loader.read_each(AssetKind::Sprite, |path, text, _| match source {
        Source::Folder(_) => parse_sprite(path, text),
        Source::Rulebook(_) => parse_sprite_alone(path, text),
    });
    let mut content = Content { sprites, ..Content::default() };
    match source {
        Source::Folder(_) => loader.read_presentation(&content),
        Source::Rulebook(_) => loader.trusted.extend(AssetKind::ALL.into_iter().filter(|kind| !kind.affects_rules())),
    }
    loader.read_gameplay(&mut content);
    Loaded { content, ..loader.loaded }
}

struct Loader<'a> {
    folder: &'a Path,
    source: Source<'a>,
    files: &'a [Listed],
    /// The kinds whose names cannot be checked, as their files are absent or unreadable.
    trusted: Vec<AssetKind>,
    loaded: Loaded,
}

impl<'a> Loader<'a> {
    fn read_presentation(&mut self, content: &Content) {
        let [sounds, music] = [AssetKind::Sound, AssetKind::Music].map(|kind| {
            self.name_by_stem(kind).into_iter().map(|(name, file)| (name, self.folder.join(file))).collect()
        });
        let sceneries =
            self.read_each_toml(AssetKind::Scenery, |_, file, refs| read_scenery(file, &content.sprites, refs));
        let mut effects = self.name_by_key(AssetKind::Effect);
        if !self.read_entries(AssetKind::Effect, &mut effects, |entry, refs| read_effect(entry, &content.sprites, refs))
        {
            self.trusted.push(AssetKind::Effect);
        }
        for problem in self.loaded.problems.iter_mut().filter(|problem| is_fallback(&problem.file)) {
            problem.cause += ". A sprite of the game's own has the name of one that this built-in effect shows";
        }
        self.loaded.presentation = Presentation { effects, sceneries, sounds, music };
    }

    fn read_gameplay(&mut self, content: &mut Content) {
        let images = self.images();
        let pattern_files = self.read_patterns();
        content.patterns = link_all(&pattern_files, &mut self.loaded.problems);
        content.terrains = self.read_each(AssetKind::Terrain, |path, text, _| parse_terrain(path, text, images));

        // Bullets refer to each other, so all their names are entered before any is read.
        let mut bullets = self.name_by_key(AssetKind::Bullet);
        content.bullets = bullets.clone();
        let has_bullets =
            self.read_entries(AssetKind::Bullet, &mut bullets, |entry, refs| read_bullet(entry, content, refs));
        content.bullets = bullets;
        content.beams = self.name_by_key(AssetKind::Beam);
        let has_beams = self.read_entries(AssetKind::Beam, &mut content.beams, |entry, _| read_beam(entry));
        let has_pickups = self.read_toml("pickups.toml", |file, refs| read_pickups(file, content, refs));
        if !has_bullets || !has_beams || !has_pickups {
            // Every use of the missing names would be reported, and would bury the one real problem.
            return;
        }

        self.read_enemies(content);
        content.ships = self.read_each_toml(AssetKind::Ship, |name, file, refs| read_ship(name, file, content, refs));
        content.stages =
            self.read_each_toml(AssetKind::Stage, |name, file, refs| read_stage(name, file, content, refs));
        self.read_toml("game.toml", |file, refs| content.rules = read_rules(file, content, refs));
        self.loaded.problems.extend(unrunnable(&pattern_files, content.guns.items().iter().map(|gun| gun.pattern)));
    }

    fn read_patterns(&mut self) -> PatternFiles {
        self.read_each(AssetKind::Pattern, |path, text, refs| {
            let file = compile_pattern(path, text)?;
            file.used_patterns().for_each(|name| refs.depend_on(AssetKind::Pattern, name));
            Ok(Some(file))
        })
    }

    /// Enemies refer to each other, so all their names are entered before any is read.
    fn read_enemies(&mut self, content: &mut Content) {
        let files = self.name_by_stem(AssetKind::Enemy);
        content.enemies = files.iter().map(|(name, _)| (name, Enemy::default())).collect();
        let mut assumptions = Vec::new();
        for (index, (_, file)) in files.iter().enumerate() {
            let id = Id::new(index);
            content.enemies[id] = self.read(file, |path, text, refs| {
                parse_toml(path, text, |file| read_enemy(file, id, content, refs, &mut assumptions))
            });
        }
        let problems = assumptions.into_iter().filter_map(|assumption| assumption.check(&content.enemies));
        self.loaded.problems.extend(problems);
    }

    fn images(&self) -> Images {
        match self.source {
            Source::Folder(_) => Images::Measured,
            Source::Rulebook(_) => Images::Ignored,
        }
    }

    fn files_of(&self, kind: AssetKind) -> impl Iterator<Item = &'a str> + use<'a> {
        self.files.iter().filter(move |(own, _)| *own == kind).map(|(_, file)| file.as_str())
    }

    fn text_of(&self, file: &str) -> Result<String, Problem> {
        let path = self.folder.join(file);
        match self.source {
            Source::Folder(edits) => edits.text_of(file).map_or_else(|| read_text(&path), |text| Ok(text.to_owned())),
            Source::Rulebook(rulebook) => {
                rulebook.0.get(file).cloned().ok_or_else(|| Problem::with_file(&path, "it is missing"))
            }
        }
    }

    /// Enters the names of a kind that has one thing in each file. It returns them with their files, in order of name,
    /// so that moving a file changes no id.
    fn name_by_stem(&mut self, kind: AssetKind) -> Vec<(String, String)> {
        for file in self.files_of(kind) {
            let name = stem(Path::new(file));
            if !self.loaded.catalog.define(kind, &name, file) {
                let winner = self.loaded.catalog.file_of(kind, &name).unwrap_or_default();
                let cause = gives_way(kind, &name, winner);
                self.loaded.duplicates.push(Problem::with_file(&self.folder.join(file), cause));
            }
        }
        self.loaded.catalog.definitions(kind).map(|(name, file)| (name.to_owned(), file.to_owned())).collect()
    }

    /// Enters the names of a kind that has many things in each file, and returns a placeholder for each. Problems are
    /// left for [`Self::read_entries`] to report.
    fn name_by_key<T: Default>(&mut self, kind: AssetKind) -> Table<T> {
        let mut table = Table::default();
        for file in self.files_of(kind) {
            let text = self.text_of(file).unwrap_or_default();
            let root = DeTable::parse_recoverable(&text).0.into_inner();
            let Some(entries) = root.get(kind.folder()).and_then(|value| value.get_ref().as_table()) else { continue };
            for name in entries.keys().map(|key| &**key.get_ref()) {
                if self.loaded.catalog.define(kind, name, file) {
                    table.add(name, T::default());
                }
            }
        }
        table
    }

    /// Fills in the table that [`Self::name_by_key`] gave. It returns whether every file outside the subfolders was
    /// valid TOML.
    fn read_entries<T>(
        &mut self,
        kind: AssetKind,
        table: &mut Table<T>,
        mut read: impl FnMut(&Fields, &References) -> T,
    ) -> bool {
        let mut all_parsed = true;
        for file in self.files_of(kind) {
            if is_fallback(file) && self.loaded.catalog.definitions(kind).all(|(_, winner)| winner != file) {
                continue;
            }
            let mut duplicates = Vec::new();
            let parsed = self.read_toml(file, |fields, refs| {
                for (name, value) in fields.need(kind.folder()).entries() {
                    if is_fallback(file) && !refs.catalog.is_fallback(kind, name) {
                        continue;
                    }
                    let item = read(&value.fields(), refs);
                    let Some((id, winner)) = table.find(name).zip(refs.catalog.file_of(kind, name)) else { continue };
                    if winner == file {
                        table[id] = item;
                    } else if is_in_subfolder(file) {
                        duplicates.push(value.problem(gives_way(kind, name, winner)));
                    } else {
                        value.refuse(format!("{winner} has the {} `{name}` already", kind.noun()));
                    }
                }
            });
            self.loaded.duplicates.append(&mut duplicates);
            if !parsed {
                self.loaded.catalog.add_unparsed(kind, file);
                all_parsed &= is_in_subfolder(file);
            }
        }
        all_parsed
    }

    /// Reads one file. A file with problems gives a placeholder, so that its name is still known.
    fn read<T: Default>(
        &mut self,
        file: &str,
        parse: impl FnOnce(&Path, &str, &References) -> Result<T, Problems>,
    ) -> T {
        let refs = References::new(file, &self.loaded.catalog, &self.trusted);
        let result = match self.text_of(file) {
            Ok(text) => {
                let result = parse(&self.folder.join(file), &text, &refs);
                self.loaded.texts.0.insert(file.to_owned(), text);
                result
            }
            Err(problem) => Err(problem.into()),
        };
        let names = refs.into_names();
        self.loaded.catalog.add_references(file, names);
        result.unwrap_or_else(|problems| {
            // Every sprite of a project repeats the problems of the project's file.
            let is_repeated = problems[0].file != self.folder.join(file) && self.loaded.problems.contains(&problems[0]);
            if !is_repeated {
                self.loaded.problems.extend(problems);
            }
            T::default()
        })
    }

    /// Reads one TOML file, and returns whether it could be parsed, with problems or without.
    fn read_toml(&mut self, file: &str, read: impl FnOnce(&Fields, &References)) -> bool {
        let mut parsed = false;
        self.read(file, |path, text, refs| {
            parse_toml(path, text, |fields| {
                parsed = true;
                read(fields, refs);
            })
        });
        parsed
    }

    /// Reads all of a kind that has one thing in each file.
    fn read_each<T: Default>(
        &mut self,
        kind: AssetKind,
        mut parse: impl FnMut(&Path, &str, &References) -> Result<T, Problems>,
    ) -> Table<T> {
        self.name_by_stem(kind).into_iter().map(|(name, file)| (name, self.read(&file, &mut parse))).collect()
    }

    /// Reads as [`Self::read_each`] does, and gives `read` each thing's name and its file's top-level table.
    fn read_each_toml<T: Default>(
        &mut self,
        kind: AssetKind,
        mut read: impl FnMut(&str, &Fields, &References) -> T,
    ) -> Table<T> {
        self.read_each(kind, |path, text, refs| parse_toml(path, text, |fields| read(&stem(path), fields, refs)))
    }
}

fn gives_way(kind: AssetKind, name: &str, winner: &str) -> String {
    format!("this {} `{name}` is not used, as {winner} has the same name", kind.noun())
}
