//! What the window shows: a stack of screens, such as the title, the menus and the game in play.
//!
//! Screens do not know each other. To add one, implement `Screen` in a new file, name it in `transition.rs`, and build
//! it in `stack.rs`.

#![allow(clippy::disallowed_methods, reason = "nothing here reaches the rules")]

mod context;
mod credits;
mod death;
mod demo;
mod dialog;
mod ending;
mod extras;
mod footer;
mod formation;
mod high_scores;
mod how_to_play;
mod join_dialog;
mod launch;
mod lesson;
mod loading;
mod logo;
mod menu;
#[cfg(test)]
mod mode_tests;
mod name_entry;
mod opening;
mod options;
mod pace;
mod pattern_faults;
mod pattern_preview;
mod pause_menu;
mod play;
mod player_controls;
#[cfg(test)]
mod pointer_tests;
mod practice;
mod rebinding;
mod replay_list;
mod replay_viewer;
mod results;
mod run;
mod screen;
mod secret_terms;
mod ship_select;
mod stack;
mod stress_test;
mod team_controls;
#[cfg(test)]
mod tests;
mod tips;
mod title;
mod touch_buttons;
mod transition;
#[cfg(test)]
mod two_player_tests;
mod what_hit_me;

pub use context::ScreenContext;
pub use launch::Launch;
pub use loading::draw_loading;
pub use pattern_faults::report_pattern_faults;
pub use pattern_preview::PatternPreview;
pub use play::Play;
pub use replay_viewer::ReplayViewer;
pub use screen::{Scene, Screen};
pub use stack::ScreenStack;
pub use stress_test::StressTest;
pub use title::Title;
pub use transition::{Destination, Transition};
