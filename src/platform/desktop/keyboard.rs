//! What the system knows about the keyboard.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// What a key would mean with no modifier held, if the system can say.
pub fn unmodified_key(event: &KeyEvent, _: ModifiersState) -> Option<Key> {
    Some(event.key_without_modifiers())
}

/// The modifiers as the editor's shortcuts should see them.
#[cfg(feature = "editor")]
pub fn shortcut_modifiers(held: ModifiersState) -> ModifiersState {
    held
}

/// Whether the libraries are installed without which winit panics.
#[cfg(target_os = "linux")]
pub fn has_keyboard_libraries() -> bool {
    let uses_wayland = super::window::uses_wayland();
    xkbcommon_dl::xkbcommon_option().is_some() && (uses_wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some())
}

#[cfg(not(target_os = "linux"))]
pub fn has_keyboard_libraries() -> bool {
    true
}

/// The character that each key types with no modifier. Only an X server, or XWayland, can say.
#[cfg(target_os = "linux")]
pub fn keyboard_layout() -> Option<Vec<(KeyCode, char)>> {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;

    // X numbers the keys 8 above the kernel, and a Latin-1 character is its own keysym.
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_keyboard_mapping(8, 120).ok()?.reply().ok()?;
    let mut layout = Vec::new();
    for (scancode, keysyms) in (0..).zip(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into())) {
        if let PhysicalKey::Code(key) = KeyCode::from_scancode(scancode)
            && let Ok(typed) = u8::try_from(keysyms[0])
        {
            layout.push((key, typed.into()));
        }
    }
    Some(layout)
}

#[cfg(not(target_os = "linux"))]
pub fn keyboard_layout() -> Option<Vec<(KeyCode, char)>> {
    None
}
