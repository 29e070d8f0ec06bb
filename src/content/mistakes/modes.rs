//! Modes whose stages do not suit them, and a secret stage that cannot be earned.

use super::mistake::{Mistake, Subject};
use crate::content::{Content, Difficulty};

pub(super) fn mistakes(content: &Content) -> Vec<Mistake> {
    let mut found = Vec::new();
    let rules = &content.rules;
    for (_, key, mode) in rules.modes.iter() {
        for (index, &id) in mode.stages.iter().enumerate() {
            let name = content.stages.name(id);
            let stage = &content.stages[id];
            let mut warn =
                |cause| found.push(Subject::Game.mistake(&["modes", key, "stages", &index.to_string()], cause));
            let lacks_boss = |&(_, difficulty): &(_, Difficulty)| content.boss_ticks(id, difficulty).next().is_none();
            if mode.bosses_only
                && let Some((difficulty, _)) = Difficulty::NAMES.into_iter().find(lacks_boss)
            {
                warn(format!("`{name}` has no boss on {difficulty}, so `bosses_only` leaves it out"));
            }
            if mode.hurry_ticks.is_some() && stage.entrances.iter().any(|entrance| entrance.site) {
                warn(format!(
                    "`{name}` has a wave with a `site`, which `hurry` lets in before the ground has brought it"
                ));
            }
        }
    }
    if rules.hitframe.is_none() && rules.secret.as_ref().is_some_and(|secret| secret.hitframes > 0) {
        let cause = "the secret stage can never be earned: game.toml has no [hitframe]".to_owned();
        found.push(Subject::Game.mistake(&["secret", "hitframes"], cause));
    }
    found
}
