//! Where a screen can ask to go, as plain data.

use std::path::PathBuf;

use super::Launch;
use super::death::Death;
use super::run::NewHighScore;
use crate::content::Difficulty;
use crate::sim::World;

/// What a screen asks for after a tick.
pub enum Transition {
    Stay,
    /// Opens a screen over this one.
    Open(Destination),
    /// Opens a screen in place of this one, which stays if the other cannot be opened.
    Replace(Destination),
    /// Starts a game in place of this screen, which closes even if the game cannot be started.
    Retry(Launch),
    /// Closes this screen.
    Back,
}

/// A screen, and what it is built from.
pub enum Destination {
    ShipSelect(Launch),
    Practice(Launch),
    Play(Launch),
    WhatHitMe(Box<Death>),
    Ending { world: Box<World>, high_score: Option<NewHighScore> },
    NameEntry(NewHighScore),
    HighScores { difficulty: Difficulty, selected: usize },
    ReplayList,
    ReplayViewer(PathBuf),
    Options,
    Rebinding,
    HowToPlay,
    StressTest,
    Credits,
    Demo { number: usize },
}
