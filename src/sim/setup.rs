//! How a game starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::RulesVersion;
use crate::content::Difficulty;

/// How a game starts. With the content and the controls, it decides everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The mode's place in the game's list, counted from 0. The main game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<usize>,
    /// The place of the stage in its game or mode, counted from 0. In a mode of bosses, it is that of a boss.
    pub stage: usize,
    /// The ship's place in the game's list, counted from 0.
    pub ship: usize,
    pub at: StartAt,
    /// The only attack to play of the boss that the game starts at, counted from 0.
    pub attack: Option<usize>,
    /// The power level, counted from 0, in place of the stage's own.
    pub power: Option<usize>,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// A replay keeps this in its header.
    #[serde(skip)]
    pub rules_version: RulesVersion,
}

impl Setup {
    /// Whether the game or the mode is played from its start, as its menu would start it.
    pub fn is_whole_game(&self) -> bool {
        (self.stage, self.at, self.power) == (0, StartAt::Beginning, None)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StartAt {
    #[default]
    Beginning,
    /// A time on the stage's clock.
    Seconds(f32),
    Midboss,
    Boss,
}

impl FromStr for StartAt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.to_ascii_lowercase().as_str(), text.parse::<f32>()) {
            ("midboss", _) => Ok(Self::Midboss),
            ("boss", _) => Ok(Self::Boss),
            (_, Ok(seconds)) if seconds >= 0.0 => Ok(Self::Seconds(seconds)),
            _ => Err("expected a number of seconds, `midboss` or `boss`"),
        }
    }
}

/// The setup asks for something that the content does not have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupError {
    Mode,
    Stage { count: usize },
    WithinBoss,
    Ship { count: usize },
    Time { seconds: f32 },
    Boss,
    Attack { count: usize },
    Power { count: usize },
    Stress,
    OnePlayer,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mode => write!(f, "there is no such mode"),
            Self::WithinBoss => {
                write!(f, "this mode has only bosses, so it cannot start part of the way through a stage")
            }
            Self::Stage { count: 0 } => write!(f, "this mode has no boss on this difficulty"),
            Self::Stage { count } => write!(f, "there is no such stage: the last is stage {count}"),
            Self::Ship { count } => write!(f, "there is no such ship: the last is ship {count}"),
            Self::Time { seconds } => write!(f, "the stage's last wave comes at {seconds} seconds"),
            Self::Stress => write!(f, "game.toml has no [stress]"),
            Self::OnePlayer => write!(f, "the game is for one player: game.toml has no [two_players]"),
            Self::Boss => write!(f, "the stage has no such boss"),
            Self::Attack { count: 0 } => write!(f, "an attack can be chosen only when starting at a boss"),
            Self::Attack { count } => write!(f, "there is no such attack: the last is attack {count}"),
            Self::Power { count } => write!(f, "there is no such power: the highest is {count}"),
        }
    }
}

impl std::error::Error for SetupError {}
