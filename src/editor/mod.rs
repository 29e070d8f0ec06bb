//! The editor. It does not own the game: each frame it gets an [`EditorInput`], and leaves [`Request`]s.
//!
//! `sprite`, `terrain`, `stage`, `enemy`, `pattern` and `frozen_game` each hold the model of one thing beside its panels.
//! They are built from the parts in `shared`, and `workspace` puts them together in one window.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod enemy;
mod frozen_game;
mod game_settings;
mod pattern;
mod shared;
mod sprite;
mod stage;
mod terrain;
mod workspace;

pub use frozen_game::rewind::Rewind;
pub use shared::recovery::Recovery;
pub use stage::run::StageRun;
pub use workspace::{Editor, EditorInput, EditsVersion, Request, check_has_editor, game_needed_by};
