//! The other ways to play a game, and its secret stage.

use hitframe_core::sprite::Id;

use super::{Difficulties, Difficulty, Stage};

/// A way to play besides the main game, with score tables of its own. It has no continues, opening or ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mode {
    /// The name that the player sees.
    pub name: String,
    pub about: String,
    /// The stages in the order of play. There is at least one.
    pub stages: Vec<Id<Stage>>,
    /// Whether only the stages' bosses are played, each as a round of its own.
    pub bosses_only: bool,
    /// The power level to start with, counted from 0, in place of the stage's own.
    pub power: Option<usize>,
    /// The ticks after which the game ends.
    pub time_limit: Option<u32>,
    /// While no enemy is left, the next is never more than this many ticks away.
    pub hurry_ticks: Option<u32>,
    pub ranking: Ranking,
}

/// What puts one game above another in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ranking {
    #[default]
    Score,
    Time,
}

/// A stage that follows the last one, for a whole game that has earned it.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub stage: Id<Stage>,
    pub on: Difficulties,
    /// The HITFRAMEs that the game must have by the end of the last stage.
    pub hitframes: u32,
    /// A line in the ending of a game that has not earned the stage.
    pub hint: Option<String>,
    /// The story that is told after the stage. If it is empty, the game's own is.
    pub ending: Vec<String>,
    pub ending_music: Option<String>,
}

impl Secret {
    pub fn is_earned(&self, difficulty: Difficulty, continues: u32, hitframes: u32) -> bool {
        self.on.has(difficulty) && continues == 0 && hitframes >= self.hitframes
    }
}
