//! Gives the window's key events to the app.

use winit::event::{ElementState, KeyEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};

use super::state::App;
use crate::input::{Action, Source};
use crate::platform::{KeyQuirks, unmodified_key};

const QUIRKS: KeyQuirks = KeyQuirks::OF_THIS_SYSTEM;

pub fn handle_key(app: &mut App, event: &KeyEvent, modifiers: ModifiersState) {
    let PhysicalKey::Code(key) = event.physical_key else { return };
    let context = &mut app.game.context;
    if event.state == ElementState::Released {
        if QUIRKS.releases_all_with(key) {
            context.input.release_all();
        }
        for key in QUIRKS.released_with(key) {
            context.input.release_key(key);
        }
        return;
    }
    if event.repeat && !QUIRKS.may_be_first_press(key) {
        return;
    }
    let first_char = |text: Option<&str>| text?.chars().next();
    let typed = unmodified_key(event, modifiers).and_then(|key| first_char(key.to_text()));
    if QUIRKS.asks_to_quit(modifiers, typed) {
        app.request_quit();
        return;
    }
    context.input.press_key(key, first_char(event.logical_key.to_text()));
    if let Some(typed) = typed
        && context.input.labels.learn(key, typed)
    {
        let labels = context.input.labels.0.clone();
        context.change_settings(|settings| settings.key_labels = labels);
    }
    if context.input.bindings.action(Source::Key(key)) == Some(Action::Fullscreen) {
        context.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
    }
}
