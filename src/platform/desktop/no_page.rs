//! What only a page has to do. Here these do nothing.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::platform::Mix;

/// The graphics interfaces that may be tried.
pub fn graphics_backends() -> wgpu::Backends {
    wgpu::Backends::all()
}

/// Counts the losses of a graphics context of which wgpu does not hear. It is `None` while there is no context.
pub fn graphics_generation() -> Option<u32> {
    Some(0)
}

/// Is told whether there is a device to draw with, so that an empty window can be explained.
pub fn note_graphics(_: bool) {}

/// Shows why the program has ended, where there is no terminal to print it on.
pub fn show_failure(_: &str) {}

/// Whether full screen has been refused, or has ended without the program asking, since the last call.
pub fn has_left_fullscreen() -> bool {
    false
}

/// Whether a touch screen is the main way to point.
pub fn prefers_touch() -> bool {
    false
}

/// The files that the user has dropped or chosen since the last call, apart from those that come as window events.
pub fn take_offered_files() -> Vec<PathBuf> {
    Vec::new()
}

/// Asks for a file with this extension, which then comes from [`take_offered_files`].
pub fn ask_for_file(_: &str) {}

/// Whether the user lacks a file as it is now, because it lies where they cannot reach it.
#[cfg(feature = "editor")]
pub fn is_out_of_reach(_: &Path) -> bool {
    false
}

/// Gives the user a file as a download, unless it lies in a folder of theirs, and returns whether it did. The
/// `companion` goes with it if it is out of their reach.
pub fn download(_file: &Path, _companion: Option<&Path>) -> bool {
    false
}

/// Starts to fetch a build that has the editor.
pub fn fetch_editor() {}

pub fn has_fetched_editor() -> bool {
    false
}

/// Has the fetched build take over from this one, with the replay of the game so far and its speed of practice.
pub fn switch_to_editor(_replay: Option<&[u8]>, _practice: Option<f32>) {}

/// A mixer of the platform's own, which reads and decodes files itself. Here there is none, and kira mixes.
pub enum SystemMixer {}

impl SystemMixer {
    pub fn open(_: &Mix) -> Option<Self> {
        None
    }

    /// Sets the gains of the music and of the effects, in decibels.
    pub fn set_gains(&self, _: [f32; 2]) {
        match *self {}
    }

    /// Keeps this music playing, and is called every frame. Returns whether its file has come, and it waits for
    /// [`Self::start_music`].
    pub fn play_music(&self, _: Option<&Path>) -> bool {
        match *self {}
    }

    /// Starts the music that waits, with the seconds of it that repeat.
    pub fn start_music(&self, _: Range<f64>) {
        match *self {}
    }

    /// Starts an effect, with a gain in decibels and a pan from -1 to 1.
    pub fn play(&self, _: &Path, _gain: f32, _pan: f32) {
        match *self {}
    }
}
