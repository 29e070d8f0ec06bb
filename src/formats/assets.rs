//! Loads a whole asset folder, and decides which files of its subfolders are part of the game.
//!
//! The first release ignored subfolders, so a mod may keep drafts in them. A file in a subfolder is therefore *needed*
//! only if references lead to it from a file outside the subfolders. Any other file gives warnings and never errors,
//! and cannot change a game or get into a replay.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Id, Sprite};

use super::catalog::{Catalog, is_in_subfolder};
use super::edits::Edits;
use super::fallbacks::list_fallbacks;
use super::kind::AssetKind;
use super::listing::{has_extension, list_files, walk, with_slashes};
use super::loader::{Listed, Source, load};
use super::overlooked::overlooked_files;
use super::project::is_project_file;
use super::rulebook::Rulebook;
use crate::content::{Content, Enemy, Presentation, Terrain};
use crate::platform::is_fallback;

#[derive(Clone, Debug)]
pub struct Assets {
    pub folder: PathBuf,
    pub content: Arc<Content>,
    pub presentation: Presentation,
    /// The text that `content` was read from.
    pub rulebook: Arc<Rulebook>,
    survey: Arc<Survey>,
}

/// What reading every file showed, including the files that were then left out.
#[derive(Debug)]
struct Survey {
    catalog: Catalog,
    needed: BTreeSet<String>,
    previewed: Option<String>,
    /// The problems of the files that are not needed.
    problems: Vec<Problem>,
    /// The warnings about files and folders that were not read, and about names that are defined twice.
    warnings: Vec<Problem>,
}

impl Assets {
    /// Reads every data file, and reports the problems of all that the game needs. Pictures are only measured.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        Self::load_with(folder, &Edits::default())
    }

    /// Loads as [`Self::load`] does, with what the editor lays over the folder.
    pub fn load_with(folder: &Path, edits: &Edits) -> Result<Self, Problems> {
        // A folder that is not there is one problem, and not one for each kind.
        list_files(folder, "toml")?;
        let mut errors = Vec::new();
        let mut warnings = Vec::new();
        let mut files = list_data_files(folder, &mut errors, &mut warnings);

        let mut loaded = load(folder, Source::Folder(edits), &files);
        let catalog = std::mem::take(&mut loaded.catalog);
        let is_root = |file: &&str| !is_in_subfolder(file) || edits.previewed.as_deref() == Some(file);
        let needed = catalog.reachable_from(catalog.files_read().filter(is_root));
        let (serious, problems) = split_by_file(folder, &needed, &loaded.problems);
        warnings.append(&mut loaded.duplicates);

        let mut kept = needed.clone();
        kept.extend(files_on_offer(folder, &catalog, &problems));
        if catalog.files_read().any(|file| !kept.contains(file)) {
            // Ids are places in tables, so leaving a file out means reading the others again.
            files.retain(|(_, file)| kept.contains(file.as_str()));
            loaded = load(folder, Source::Folder(edits), &files);
        }
        if !loaded.problems.is_empty() {
            // The first reading knew every name, so it suggests the best one in place of a mistyped name.
            errors.extend(if serious.is_empty() { loaded.problems } else { serious });
        }
        if !errors.is_empty() {
            // A file that was passed over may be why a name is unknown.
            errors.extend(overlooked_files(folder));
            return Err(errors.into_iter().collect());
        }
        warnings.extend(overlooked_files(folder));
        if loaded.content.rules.identity.title.is_none() {
            // A mod of the first release, which had no titles, may have left a sound out to silence it.
            let own = loaded.presentation.sounds.iter().filter(|(.., file)| !is_fallback(file));
            loaded.presentation.sounds = own.map(|(_, name, file)| (name, file.clone())).collect();
        }
        let needed = needed.into_iter().map(str::to_owned).collect();
        Ok(Self {
            folder: folder.to_owned(),
            rulebook: Arc::new(loaded.texts.without_presentation(&loaded.content)),
            content: Arc::new(loaded.content),
            presentation: loaded.presentation,
            survey: Arc::new(Survey { catalog, needed, previewed: edits.previewed.clone(), problems, warnings }),
        })
    }

    /// The file that defines a name. For an unknown name, it is where such a file would go.
    pub fn file_of(&self, kind: AssetKind, name: &str) -> PathBuf {
        match self.survey.catalog.file_of(kind, name) {
            Some(file) => self.folder.join(file),
            None => self.folder.join(kind.folder()).join(name).with_added_extension(kind.extension()),
        }
    }

    /// The names of one kind in alphabetical order, with those that the game does not refer to. The built-in sprites
    /// are left out, as no enemy can have one.
    pub fn names_of(&self, kind: AssetKind) -> impl Iterator<Item = &str> {
        let names = self.survey.catalog.definitions(kind).map(|(name, _)| name);
        names.filter(move |name| kind != AssetKind::Sprite || !self.is_fallback(kind, name))
    }

    /// The enemy that the editor previews.
    pub(super) fn previewed_enemy(&self) -> Option<Id<Enemy>> {
        let previewed = self.survey.previewed.as_deref()?;
        let (name, _) = self.survey.catalog.definitions(AssetKind::Enemy).find(|&(_, file)| file == previewed)?;
        self.content.enemies.find(name)
    }

    /// The path of a sprite's picture.
    pub fn sprite_sheet(&self, id: Id<Sprite>) -> PathBuf {
        let sprites = &self.content.sprites;
        self.file_of(AssetKind::Sprite, sprites.name(id)).with_file_name(&sprites[id].image)
    }

    /// The path of the game's own icon, if it has one.
    pub fn icon(&self) -> Option<PathBuf> {
        self.content.rules.identity.icon.as_ref().map(|icon| self.folder.join(icon))
    }

    /// The path of a terrain's picture.
    pub fn terrain_sheet(&self, id: Id<Terrain>) -> PathBuf {
        let terrains = &self.content.terrains;
        self.file_of(AssetKind::Terrain, terrains.name(id)).with_file_name(&terrains[id].image)
    }

    /// Whether a sprite lies in a subfolder and no needed file refers to it. Only the interface can still use it.
    pub fn is_unreferenced(&self, id: Id<Sprite>) -> bool {
        let file = self.survey.catalog.file_of(AssetKind::Sprite, self.content.sprites.name(id));
        !file.is_some_and(|file| self.survey.needed.contains(file))
    }

    /// The problems for which a sprite or an effect in a subfolder was left out. They become errors if the program
    /// turns out to need it.
    pub fn problems_behind(&self, kind: AssetKind, name: &str) -> Vec<Problem> {
        let Survey { catalog, problems, .. } = &*self.survey;
        split_by_file(&self.folder, &catalog.reachable_from(catalog.candidates_for(kind, name)), problems).0
    }

    /// Whether a file defines this name, even one that was left out for its problems.
    pub(super) fn defines(&self, kind: AssetKind, name: &str) -> bool {
        self.survey.catalog.file_of(kind, name).is_some()
    }

    /// Whether the game leaves this name to a built-in file. Only effects, scenery and the interface can show such a
    /// sprite.
    pub fn is_fallback(&self, kind: AssetKind, name: &str) -> bool {
        self.survey.catalog.is_fallback(kind, name)
    }

    /// The warnings about all that loading left out.
    pub(super) fn omissions(&self) -> impl Iterator<Item = Problem> {
        let all = self.survey.warnings.iter().chain(&self.survey.problems);
        all.filter(|problem| !is_fallback(&problem.file)).cloned()
    }
}

impl Rulebook {
    /// Reads the rules again, with the same checks as a folder gets. `name` stands for the folder in problems.
    pub fn content(&self, name: &Path) -> Result<Content, Problems> {
        let loaded = load(name, Source::Rulebook(self), &self.data_files());
        if loaded.problems.is_empty() { Ok(loaded.content) } else { Err(loaded.problems.into_iter().collect()) }
    }
}

/// Lists the files of every kind, the upper ones first, and last the fallbacks.
fn list_data_files(folder: &Path, errors: &mut Vec<Problem>, warnings: &mut Vec<Problem>) -> Vec<Listed> {
    let mut files = Vec::new();
    for kind in AssetKind::ALL {
        let is_project = |path: &Path| kind == AssetKind::Sprite && is_project_file(path);
        let is_wanted = |path: &Path| has_extension(path, kind.extension()) && !is_project(path);
        match walk(&folder.join(kind.folder()), is_wanted, warnings) {
            Ok(found) => {
                let relative = |path: &Path| with_slashes(path.strip_prefix(folder).unwrap_or(path));
                files.extend(found.iter().map(|(_, path)| (kind, relative(path))));
            }
            Err(_) if kind.is_optional() => {}
            Err(problem) => errors.push(problem),
        }
    }
    files.extend(list_fallbacks(folder, &files));
    files
}

/// The files that the program may ask for by name, apart from those that are broken or depend on a broken file.
fn files_on_offer<'a>(folder: &Path, catalog: &'a Catalog, problems: &[Problem]) -> BTreeSet<&'a str> {
    let broken: BTreeSet<_> = problems.iter().map(|problem| &problem.file).collect();
    let mut offered = BTreeSet::new();
    for kind in AssetKind::ALL.into_iter().filter(|kind| kind.is_named_by_program()) {
        for (_, file) in catalog.definitions(kind) {
            if catalog.reachable_from([file]).iter().all(|file| !broken.contains(&folder.join(file))) {
                offered.insert(file);
            }
        }
    }
    offered
}

/// Splits the problems into those of the given files, and the rest.
fn split_by_file(folder: &Path, files: &BTreeSet<&str>, problems: &[Problem]) -> (Vec<Problem>, Vec<Problem>) {
    let paths: BTreeSet<_> = files.iter().map(|file| folder.join(file)).collect();
    problems.iter().cloned().partition(|problem| paths.contains(&problem.file))
}
