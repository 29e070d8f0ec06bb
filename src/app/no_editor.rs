//! Takes the place of `editor_mode.rs` in a build without the feature `editor`.

use std::path::PathBuf;
use std::time::Duration;

use winit::event::WindowEvent;

use super::display::Display;
use super::game::Game;
use crate::render::{DrawList, TopLayer};

/// No value of this type exists, so none of its methods is ever called.
pub enum EditorMode {}

impl EditorMode {
    pub fn closed(_: &Game) -> Option<Self> {
        None
    }

    pub fn is_open(&self) -> bool {
        match *self {}
    }

    pub fn has_quit(&self) -> bool {
        match *self {}
    }

    pub fn has_unsaved_edits(&self) -> bool {
        match *self {}
    }

    pub fn caption(&self) -> String {
        match *self {}
    }

    pub fn open(&mut self, _: &mut Game) {
        match *self {}
    }

    pub fn open_offered(&mut self, _: &[PathBuf]) {
        match *self {}
    }

    pub fn ask_to_quit(&mut self, _: &mut Game) {
        match *self {}
    }

    pub fn keep_unsaved_edits(&mut self) {
        match *self {}
    }

    pub fn hot_reload(&mut self, _: &Game) {
        match *self {}
    }

    pub fn draw_field(&self, _: &Game, _: &mut DrawList) {
        match *self {}
    }

    pub fn set_display(&mut self, _: Option<&Display>) {
        match *self {}
    }

    pub fn window_event(&mut self, _: &WindowEvent) -> bool {
        match *self {}
    }

    pub fn run_frame(&mut self, _: &mut Game, _: &Display) -> Duration {
        match *self {}
    }

    pub fn top_layer(&mut self) -> Option<&mut dyn TopLayer> {
        match *self {}
    }
}
