//! The four difficulties.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Insane,
}

impl Difficulty {
    /// The word for each difficulty in files and flags, in the order of the variants.
    pub const NAMES: [(&str, Self); 4] =
        [("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard), ("insane", Self::Insane)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// A set of difficulties, as one flag for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulties(pub [bool; 4]);

impl Difficulties {
    /// The difficulties of a list. An empty one stands for all.
    pub fn of(list: &[Difficulty]) -> Self {
        Self(Difficulty::NAMES.map(|(_, difficulty)| list.is_empty() || list.contains(&difficulty)))
    }

    pub fn has(self, difficulty: Difficulty) -> bool {
        self.0[difficulty as usize]
    }
}
