//! The names that the pick lists of an enemy's forms offer, from its sprite and from the enemy itself.

use hitframe_core::sprite::{Frame, Sprite, Table};

use crate::content::Content;
use crate::formats::written::EnemyFile;

/// The enemy's own names are copies, so that a form can change the enemy while it lists them.
pub struct Names<'a> {
    /// There is no sprite until the game has loaded with it.
    pub sprite: Option<&'a Sprite>,
    pub enemy: String,
    pub states: Vec<String>,
    pub parts: Vec<String>,
    pub is_boss: bool,
}

impl<'a> Names<'a> {
    pub fn new(name: String, enemy: &EnemyFile, content: Option<&'a Content>) -> Self {
        Self {
            sprite: content.and_then(|content| content.sprites.named(&enemy.sprite.value)),
            enemy: name,
            states: enemy.states.names().to_vec(),
            parts: enemy.parts.names().to_vec(),
            is_boss: enemy.boss.is_some(),
        }
    }

    pub fn animations(&self) -> Vec<&'a str> {
        self.sprite.iter().flat_map(|sprite| sprite.animations.names()).map(String::as_str).collect()
    }

    pub fn overrides(&self) -> Vec<&'a str> {
        self.sprite.iter().flat_map(|sprite| sprite.overrides.names()).map(String::as_str).collect()
    }

    /// The frames of one animation.
    pub fn frames_of(&self, animation: &str) -> &'a [Frame] {
        self.sprite.and_then(|sprite| sprite.animations.named(animation)).map_or(&[], |animation| &animation.frames)
    }

    /// The points that every frame of the sprite has, so that something can stay attached to them.
    pub fn attachment_points(&self) -> Vec<&'a str> {
        let animations = self.sprite.into_iter().flat_map(|sprite| sprite.animations.items());
        common_points(animations.flat_map(|animation| &animation.frames))
    }

    /// A name that no point of the sprite has.
    pub fn fresh_point(&self, wanted: &str) -> String {
        let frames =
            self.sprite.iter().flat_map(|sprite| sprite.animations.items()).flat_map(|animation| &animation.frames);
        let taken: Table<()> = frames.flat_map(|frame| frame.points.names()).map(|name| (name, ())).collect();
        taken.fresh_name(wanted)
    }

    /// Where a transition can lead.
    pub fn destinations(&self) -> Vec<&str> {
        let words = self.is_boss.then_some(EnemyFile::ATTACK).into_iter().chain([EnemyFile::GONE]);
        self.states.iter().map(String::as_str).chain(words).collect()
    }
}

pub fn common_points<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> Vec<&'a str> {
    let mut frames = frames.into_iter();
    let mut points: Vec<_> = frames.next().iter().flat_map(|frame| frame.points.names()).map(String::as_str).collect();
    for frame in frames {
        points.retain(|name| frame.point(name).is_some());
    }
    points
}
