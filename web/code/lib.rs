//! What a page can call. It takes the place of the command line.

#![cfg(target_family = "wasm")]

#[cfg(not(target_feature = "simd128"))]
compile_error!("RUSTFLAGS has replaced the flags of .cargo/config.toml. Add `-C target-feature=+simd128` to it");

use hitframe::app::{self, App};
use hitframe::platform::{self, Page};
use hitframe::replay::{Playback, Replay};
use wasm_bindgen::prelude::wasm_bindgen;

fn run(page: Page, make: impl FnOnce() -> anyhow::Result<App>) {
    platform::attach(page);
    if let Err(error) = make().and_then(app::run) {
        platform::show_failure(&format!("{error:#}"));
    }
}

/// A packed game has none of the makers' keys.
#[wasm_bindgen]
pub fn play(page: Page, is_packed: bool) {
    run(page, || App::at_title(is_packed));
}

#[cfg(feature = "editor")]
#[wasm_bindgen]
pub fn edit(page: Page) {
    run(page, || Ok(App::editing_example()));
}

/// Goes on with the game of the build that has no editor.
#[cfg(feature = "editor")]
#[wasm_bindgen(js_name = takeOver)]
pub fn take_over(page: Page, replay: Option<Vec<u8>>, practice: Option<f32>) {
    run(page, || App::taking_over(replay.as_deref(), practice));
}

/// Does what `hitframe replay --verify` does, and gives the number of ticks.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<usize, String> {
    let verify = || -> anyhow::Result<usize> {
        let mut playback = Playback::new(Replay::read(replay)?, "the replay".as_ref())?;
        playback.verify(|_| {})?;
        Ok(playback.length())
    };
    verify().map_err(|error| format!("{error:#}"))
}
