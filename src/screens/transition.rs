//! Where a screen can ask to go, as plain data.

use std::path::PathBuf;

use super::Launch;
use super::death::Death;
use super::run::NewHighScore;
use crate::saves::TableId;
use crate::sim::World;

/// What a screen asks for after a tick.
pub enum Transition {
    Stay,
    /// Opens a screen over this one.
    Open(Destination),
    /// Opens a screen in place of this one, which stays if the other cannot be opened.
    Replace(Destination),
    /// Starts a game in place of this screen, which closes even if the game cannot be started.
    Start(Launch),
    /// Closes this screen.
    Back,
}

/// A screen, and what it is built from.
pub enum Destination {
    ShipSelect(Launch),
    Practice(Launch),
    /// The lesson, and then this game if there is one.
    Lesson(Option<Launch>),
    /// The opening card if the game has one, and then the game.
    Opening(Launch),
    Play(Launch),
    WhatHitMe(Box<Death>),
    Ending {
        world: Box<World>,
        high_score: Option<NewHighScore>,
    },
    /// Asks for a name. Then the `retry` starts if there is one, and otherwise the table is shown.
    NameEntry {
        high_score: NewHighScore,
        retry: Option<Launch>,
    },
    HighScores {
        table: TableId,
        selected: usize,
    },
    ReplayList,
    ReplayViewer(PathBuf),
    Options,
    Rebinding,
    HowToPlay,
    Extras,
    StressTest,
    Credits,
    Demo {
        number: usize,
    },
}
