//! The objects that the page gives the program. Each is the class of the same name in `web/page/`.

use std::cell::OnceCell;
use std::path::{Component, Path};

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;
    #[wasm_bindgen(method, getter)]
    pub(super) fn files(this: &Page) -> Files;
    #[wasm_bindgen(method, getter)]
    pub(super) fn packs(this: &Page) -> Packs;
    #[wasm_bindgen(method, getter)]
    pub(super) fn exchange(this: &Page) -> Exchange;
    #[wasm_bindgen(method, getter)]
    pub(super) fn screen(this: &Page) -> Screen;
    #[wasm_bindgen(method, getter)]
    pub(super) fn mixer(this: &Page) -> Mixer;
    #[wasm_bindgen(method, getter)]
    pub(super) fn locks(this: &Page) -> Locks;
    #[wasm_bindgen(method)]
    pub(super) fn fail(this: &Page, why: &str);
    #[wasm_bindgen(method, js_name = fetchEditor)]
    pub(super) fn fetch_editor(this: &Page);
    #[wasm_bindgen(method, getter, js_name = hasFetchedEditor)]
    pub(super) fn has_fetched_editor(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = switchToEditor)]
    pub(super) fn switch_to_editor(this: &Page, replay: Option<Vec<u8>>, practice: Option<f32>);

    pub(super) type Files;
    #[wasm_bindgen(method)]
    pub(super) fn read(this: &Files, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub(super) fn list(this: &Files, folder: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(method, js_name = isFolder)]
    pub(super) fn is_folder(this: &Files, path: &str) -> bool;
    #[wasm_bindgen(method)]
    pub(super) fn stamp(this: &Files, path: &str) -> Option<u32>;
    #[wasm_bindgen(method)]
    pub(super) fn write(this: &Files, path: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    pub(super) fn remove(this: &Files, path: &str);
    #[wasm_bindgen(method, getter)]
    pub(super) fn changes(this: &Files) -> u32;
    #[wasm_bindgen(method, setter)]
    pub(super) fn set_wake(this: &Files, wake: &JsValue);

    pub(super) type Locks;
    #[wasm_bindgen(method)]
    pub(super) fn take(this: &Locks, name: &str) -> bool;
    #[wasm_bindgen(method)]
    pub(super) fn release(this: &Locks, name: &str);

    pub(super) type Packs;
    #[wasm_bindgen(method, js_name = fetchNow)]
    pub(super) fn fetch_now(this: &Packs, paths: Vec<String>);
    #[wasm_bindgen(method, js_name = fetchAhead)]
    pub(super) fn fetch_ahead(this: &Packs, paths: Vec<String>);
    #[wasm_bindgen(method)]
    pub(super) fn progress(this: &Packs, paths: Vec<String>) -> Option<f32>;
    #[wasm_bindgen(method)]
    pub(super) fn failure(this: &Packs, paths: Vec<String>) -> Option<String>;
    #[wasm_bindgen(method, js_name = isAwaited)]
    pub(super) fn is_awaited(this: &Packs, path: &str) -> bool;
    #[wasm_bindgen(method, js_name = sizeOfAwaited)]
    pub(super) fn size_of_awaited(this: &Packs, path: &str) -> Option<Vec<u32>>;

    pub(super) type Exchange;
    #[wasm_bindgen(method, js_name = takeOffered)]
    pub(super) fn take_offered(this: &Exchange) -> Vec<String>;
    #[wasm_bindgen(method, js_name = askForFiles)]
    pub(super) fn ask_for_files(this: &Exchange, extensions: Vec<String>);
    #[wasm_bindgen(method, getter, js_name = canAskForFolder)]
    pub(super) fn can_ask_for_folder(this: &Exchange) -> bool;
    #[wasm_bindgen(method, js_name = askForFolder)]
    pub(super) fn ask_for_folder(this: &Exchange);
    #[wasm_bindgen(method, js_name = isOutOfReach)]
    pub(super) fn is_out_of_reach(this: &Exchange, path: &str) -> bool;
    #[wasm_bindgen(method)]
    pub(super) fn download(this: &Exchange, path: &str, companion: Option<String>) -> bool;

    pub(super) type Screen;
    #[wasm_bindgen(method, getter)]
    pub(super) fn canvas(this: &Screen) -> HtmlCanvasElement;
    #[wasm_bindgen(method, js_name = sizeInPixels)]
    pub(super) fn size_in_pixels(this: &Screen) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = setTitle)]
    pub(super) fn set_title(this: &Screen, title: &str);
    #[wasm_bindgen(method, js_name = setFullscreen)]
    pub(super) fn set_fullscreen(this: &Screen, is_fullscreen: bool);
    #[wasm_bindgen(method, js_name = hasLeftFullscreen)]
    pub(super) fn has_left_fullscreen(this: &Screen) -> bool;
    #[wasm_bindgen(method, js_name = keepAwake)]
    pub(super) fn keep_awake(this: &Screen, is_wanted: bool);
    #[wasm_bindgen(method, getter, js_name = prefersTouch)]
    pub(super) fn prefers_touch(this: &Screen) -> bool;
    #[wasm_bindgen(method, getter, js_name = usesWebGpu)]
    pub(super) fn uses_webgpu(this: &Screen) -> bool;
    #[wasm_bindgen(method, getter, js_name = graphicsGeneration)]
    pub(super) fn graphics_generation(this: &Screen) -> Option<u32>;
    #[wasm_bindgen(method, js_name = noteGraphics)]
    pub(super) fn note_graphics(this: &Screen, has_device: bool);

    pub(super) type Mixer;
    #[wasm_bindgen(method)]
    pub(super) fn configure(this: &Mixer, max_voices: usize, effects_ceiling: f32, ceiling: f32, music_fade: f32);
    #[wasm_bindgen(method, js_name = setGains)]
    pub(super) fn set_gains(this: &Mixer, music: f32, effects: f32);
    #[wasm_bindgen(method, js_name = playMusic)]
    pub(super) fn play_music(this: &Mixer, path: Option<String>) -> bool;
    #[wasm_bindgen(method, js_name = startMusic)]
    pub(super) fn start_music(this: &Mixer, loop_start: f64, loop_end: f64);
    #[wasm_bindgen(method)]
    pub(super) fn play(this: &Mixer, path: &str, gain: f32, pan: f32);
}

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

/// Must be called before anything else here. From then on a panic shows on the page.
pub fn attach(to: Page) {
    PAGE.with(|page| _ = page.set(to));
    std::panic::set_hook(Box::new(|panic| page().fail(&panic.to_string())));
}

pub(super) fn page() -> Page {
    PAGE.with(|page| page.get().cloned()).expect("the page is attached first")
}

/// A path as the page spells it: from the root, with no `.` or `..`, and no `/` at either end.
pub(super) fn page_path(path: &Path) -> String {
    let mut steps = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(step) => steps.push(step.to_string_lossy()),
            Component::ParentDir => _ = steps.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    steps.join("/")
}
