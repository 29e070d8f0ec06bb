//! What a new enemy's file holds.

use glam::vec2;
use hitframe_core::sprite::Sprite;

use super::edits::BOSS_HP;
use crate::formats::written::{EnemyFile, Move, Name, State};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// It drifts down the field, unless its wave gives it a move.
    #[default]
    Enemy,
    /// It has no move, so it stays where it is attached.
    Part,
    Boss,
}

/// `effects` are the game's, among which one is chosen for its explosion.
pub fn new_enemy(name: &str, role: Role, sprite_name: &str, sprite: &Sprite, effects: &[&str]) -> EnemyFile {
    let (state_name, motion, hp, score, explosion) = match role {
        Role::Enemy => ("fly", Some(Move::Drift { drift: vec2(0.0, 1.5), ease: None }), 6.0, 200, "small"),
        Role::Part => ("hold", None, 80.0, 1000, "medium"),
        Role::Boss => (
            "fight",
            Some(Move::Sway { sway: vec2(80.0, 10.0), periods: vec2(420.0, 210.0) }),
            BOSS_HP,
            20_000,
            "large",
        ),
    };
    let state = State { animation: Name::new(&sprite.animations.names()[0]), motion, ..State::default() };
    let mut enemy = EnemyFile {
        sprite: Name::new(sprite_name),
        hp: Some(hp),
        score: Some(score),
        explosion: effects.contains(&explosion).then(|| Name::new(explosion)),
        states: [(state_name, state)].into_iter().collect(),
        ..EnemyFile::default()
    };
    if role == Role::Boss {
        enemy.make_boss(name);
    }
    enemy
}
