//! What a browser tells about the keyboard.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState};

pub fn unmodified_key(event: &KeyEvent, held: ModifiersState) -> Option<Key> {
    held.is_empty().then(|| event.logical_key.clone())
}

/// A page may be on any system, so Cmd counts as Ctrl, and both work.
pub fn shortcut_modifiers(held: ModifiersState) -> ModifiersState {
    if held.super_key() { (held - ModifiersState::SUPER) | ModifiersState::CONTROL } else { held }
}

pub fn has_keyboard_libraries() -> bool {
    true
}

pub fn keyboard_layout() -> Option<Vec<(KeyCode, char)>> {
    None
}
