//! Gives each warning about the content its file and its line.

use std::path::Path;

use hitframe_core::collide::CELL;
use hitframe_core::files::Problem;
use hitframe_core::sprite::{Id, Sprite};
use toml::de::DeTable;

use super::assets::Assets;
use super::bulletml::{load_pattern, pattern_warnings_at};
use super::file::read_text;
use super::kind::AssetKind;
use super::warning_limit::{MAX_WARNINGS_PER_FILE, first_warnings};
use crate::content::{BoxList, Enemy, Mistake, Stage, Subject, Warning, lint_sprite};

/// Each mistake has its file read again for its line, so only this many are reported.
const MAX_MISTAKES: usize = 200;

/// The warnings about the sprite at `path`. `users` are the enemies that have this sprite.
pub fn sprite_warnings(path: &Path, sprite: &Sprite, users: &[&Enemy]) -> Vec<Problem> {
    let warnings = lint_sprite(sprite, users);
    if warnings.is_empty() {
        return Vec::new();
    }
    let text = read_text(path).unwrap_or_default();
    let root = parse(&text);
    let with_line = |warning: Warning| {
        let index = &warning.index.to_string();
        let keys: &[&str] = match warning.list {
            BoxList::Frame(id, frame) => {
                &["animations", sprite.animations.name(id), "frames", &frame.to_string(), "boxes", index]
            }
            BoxList::Character => &["boxes", index],
            BoxList::Override(id) => &["overrides", sprite.overrides.name(id), index],
        };
        problem_at(path, &text, offset_of(&root, keys), warning.cause)
    };
    first_warnings(MAX_WARNINGS_PER_FILE, warnings.into_iter().map(with_line))
}

impl Assets {
    /// Everything that lets the game run, and yet is most likely a mistake.
    pub fn warnings(&self) -> Vec<Problem> {
        let content = &self.content;
        let mut warnings: Vec<_> = self.omissions().collect();
        for (id, name, sprite) in content.sprites.iter() {
            warnings.extend(sprite_warnings(&self.file_of(AssetKind::Sprite, name), sprite, &content.users_of(id)));
        }
        for (id, name, _) in content.enemies.iter() {
            if content.can_never_be_hurt(id) {
                let cause =
                    format!("`{name}` has HP but can never be hurt: none of its states has a hurt box in force");
                warnings.push(locate(&self.file_of(AssetKind::Enemy, name), &["sprite"], cause));
            }
        }
        for (_, name, pattern) in content.patterns.iter() {
            let file = self.file_of(AssetKind::Pattern, name);
            warnings.extend(pattern_warnings_at(&file, Some(content.rules.ranks)));
            if pattern.tops.is_empty() {
                warnings.extend(load_pattern(&file).err());
            }
        }
        warnings.extend(content.stages.iter().filter_map(|(id, ..)| self.dead_end(id)));
        let mistakes = content.mistakes().into_iter().chain(self.text_mistakes());
        warnings.extend(first_warnings(MAX_MISTAKES, mistakes.map(|mistake| self.locate_mistake(mistake))));
        warnings
    }

    fn locate_mistake(&self, Mistake { subject, keys, cause }: Mistake) -> Problem {
        let content = &self.content;
        let file = match subject {
            Subject::Game => self.folder.join("game.toml"),
            Subject::Pickups => self.folder.join("pickups.toml"),
            Subject::Bullet(id) => self.file_of(AssetKind::Bullet, content.bullets.name(id)),
            Subject::Enemy(id) => self.file_of(AssetKind::Enemy, content.enemies.name(id)),
            Subject::Ship(id) => self.file_of(AssetKind::Ship, content.ships.name(id)),
            Subject::Stage(id) => self.file_of(AssetKind::Stage, content.stages.name(id)),
        };
        locate(&file, &keys.iter().map(String::as_str).collect::<Vec<_>>(), cause)
    }

    /// A warning at the row of a stage's terrain that one of the ships cannot get past.
    fn dead_end(&self, id: Id<Stage>) -> Option<Problem> {
        let content = &self.content;
        let stage = &content.stages[id];
        let terrain = stage.terrain?;
        let mut ships = content.rules.ships.iter().map(|&ship| &content.ships[ship]);
        let (ship, row) = ships.find_map(|ship| Some((ship, content.impassable_row(stage, ship)?)))?;
        let distance = content.terrains[terrain].length() - row as f32 * CELL;
        let name = content.stages.name(id);
        let cause = format!("in stage `{name}`, {} cannot get past the distance {distance}", ship.name);
        let file = self.file_of(AssetKind::Terrain, content.terrains.name(terrain));
        let mut problem = locate(&file, &["map", "cells"], cause);
        problem.line = problem.line.map(|line| line + 1 + row as usize);
        Some(problem)
    }
}

/// A problem at the value to which `keys` lead in the file at `path`.
pub(super) fn locate(path: &Path, keys: &[&str], cause: String) -> Problem {
    let text = read_text(path).unwrap_or_default();
    problem_at(path, &text, offset_of(&parse(&text), keys), cause)
}

fn parse(text: &str) -> DeTable<'_> {
    DeTable::parse_recoverable(text).0.into_inner()
}

/// The byte offset of the value to which `keys` lead. Within a list, a key is an index.
fn offset_of(root: &DeTable, keys: &[&str]) -> Option<usize> {
    let mut value = root.get(keys[0])?;
    for &key in &keys[1..] {
        let parent = value.get_ref();
        value = parent.get(key).or_else(|| parent.get(key.parse::<usize>().ok()?))?;
    }
    Some(value.span().start)
}

fn problem_at(path: &Path, text: &str, offset: Option<usize>, cause: String) -> Problem {
    match offset {
        Some(offset) => Problem::at(path, text.as_bytes(), offset, cause),
        None => Problem::with_file(path, cause),
    }
}
