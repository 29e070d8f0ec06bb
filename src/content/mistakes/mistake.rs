//! A likely mistake, and where it is written.

use hitframe_core::sprite::Id;

use crate::content::{BulletKind, Enemy, Ship, Stage};

/// The thing whose file has the mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Game,
    Pickups,
    Bullet(Id<BulletKind>),
    Enemy(Id<Enemy>),
    Ship(Id<Ship>),
    Stage(Id<Stage>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub subject: Subject,
    /// The keys that lead to the value, from the top of the file.
    pub keys: Vec<String>,
    pub cause: String,
}

impl Subject {
    pub(super) fn mistake(self, keys: &[&str], cause: String) -> Mistake {
        Mistake { subject: self, keys: keys.iter().map(|&key| key.to_owned()).collect(), cause }
    }
}
