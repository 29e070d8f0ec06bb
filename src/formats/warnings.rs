//! Gives the content's warnings their files and lines.

use std::path::Path;

use hitframe_core::files::Problem;
use hitframe_core::sprite::Sprite;
use toml::de::DeTable;

use super::{Assets, read_text};
use crate::content::{BoxList, Enemy, lint_sprite};

/// For one file.
const MAX_WARNINGS: usize = 100;

pub fn sprite_warnings(path: &Path, sprite: &Sprite, users: &[&Enemy]) -> Vec<Problem> {
    let warnings = lint_sprite(sprite, users).into_iter().take(MAX_WARNINGS).map(|warning| {
        let mut keys = match warning.list {
            BoxList::Frame(id, frame) => {
                ["animations", sprite.animations.name(id), "frames", &frame.to_string(), "boxes"]
                    .map(String::from)
                    .to_vec()
            }
            BoxList::Character => vec!["boxes".to_owned()],
            BoxList::Override(id) => ["overrides", sprite.overrides.name(id)].map(String::from).to_vec(),
        };
        keys.push(warning.index.to_string());
        (keys, warning.cause)
    });
    locate(path, warnings.collect())
}

impl Assets {
    pub fn warnings(&self) -> Vec<Problem> {
        let content = &self.content;
        let sprites = content.sprites.iter().flat_map(|(id, name, sprite)| {
            sprite_warnings(
                &self.folder.join("sprites").join(name).with_added_extension("toml"),
                sprite,
                &content.users_of(id),
            )
        });
        let enemies =
            content.enemies.iter().filter(|&(id, ..)| content.can_never_be_hurt(id)).flat_map(|(_, name, _)| {
                let cause =
                    format!("`{name}` has HP but can never be hurt: none of its states has a hurt box in force");
                locate(
                    &self.folder.join("enemies").join(name).with_added_extension("toml"),
                    vec![(vec!["sprite".to_owned()], cause)],
                )
            });
        sprites.chain(enemies).chain(self.dead_ends()).collect()
    }

    fn dead_ends(&self) -> impl Iterator<Item = Problem> {
        let content = &self.content;
        content.stages.iter().filter_map(|(_, name, stage)| {
            let mut ships = content.rules.ships.iter().map(|&ship| &content.ships[ship]);
            let (ship, row) = ships.find_map(|ship| Some((ship, content.impassable_row(stage, ship)?)))?;
            let file =
                self.folder.join("terrain").join(content.terrains.name(stage.terrain?)).with_added_extension("toml");
            let distance = content.terrains[stage.terrain?].length() - row as f32 * hitframe_core::collide::CELL;
            let cause = format!("in stage `{name}`, {} cannot get past the distance {distance}", ship.name);
            let mut problem = locate(&file, vec![(vec!["map".to_owned(), "cells".to_owned()], cause)]).pop()?;
            problem.line = problem.line.map(|line| line + 1 + row as usize);
            Some(problem)
        })
    }
}

/// Each cause at the value to which its keys and list indices lead.
fn locate(path: &Path, causes: Vec<(Vec<String>, String)>) -> Vec<Problem> {
    let text = if causes.is_empty() { String::new() } else { read_text(path).unwrap_or_default() };
    let root = DeTable::parse_recoverable(&text).0.into_inner();
    let offset = |keys: &[String]| {
        let value = keys[1..].iter().try_fold(root.get(keys[0].as_str())?, |value, key| {
            value.get_ref().get(key.as_str()).or_else(|| value.get_ref().get(key.parse::<usize>().ok()?))
        });
        value.map(|value| value.span().start)
    };
    let problem = |(keys, cause): (Vec<String>, String)| match offset(&keys) {
        Some(offset) => Problem::at(path, text.as_bytes(), offset, cause),
        None => Problem::with_file(path, cause),
    };
    causes.into_iter().map(problem).collect()
}
