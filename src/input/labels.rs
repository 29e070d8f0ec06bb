//! What is printed on a key. Positions are named for a US keyboard, so `KeyZ` is labelled W on AZERTY and Y on QWERTZ.

use std::collections::BTreeMap;

use winit::keyboard::KeyCode;

use super::{Button, Source};

/// By the name of a position, where its label is not that of its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels(pub BTreeMap<String, char>);

impl Labels {
    /// A key was seen to type this, with no modifier. Returns whether that is news.
    ///
    /// Digits keep their names, as AZERTY types them with Shift, and so do letters that the game's font lacks.
    pub fn learn(&mut self, key: KeyCode, typed: char) -> bool {
        let (position, typed) = (format!("{key:?}"), typed.to_ascii_uppercase());
        let is_named =
            position == format!("Key{typed}") || position.starts_with("Digit") || position.starts_with("Numpad");
        if is_named || !typed.is_ascii_graphic() {
            self.0.remove(&position).is_some()
        } else {
            self.0.insert(position, typed) != Some(typed)
        }
    }

    /// Asks the X server, or XWayland, what each key types. Elsewhere labels are learnt only as keys are pressed.
    #[cfg(target_os = "linux")]
    pub fn ask_the_system(&mut self) -> Option<()> {
        use winit::platform::scancode::PhysicalKeyExtScancode;
        use x11rb::protocol::xproto::ConnectionExt;
        // X numbers the keys 8 above the kernel, and a Latin-1 character is its own keysym.
        let map = x11rb::connect(None).ok()?.0.get_keyboard_mapping(8, 120).ok()?.reply().ok()?;
        for (scancode, keysyms) in (0..).zip(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into())) {
            if let (winit::keyboard::PhysicalKey::Code(key), Ok(typed)) =
                (KeyCode::from_scancode(scancode), u8::try_from(keysyms[0]))
            {
                self.learn(key, typed.into());
            }
        }
        Some(())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn ask_the_system(&mut self) {}

    pub fn of(&self, source: Source) -> String {
        match source {
            Source::Key(key) => {
                let position = format!("{key:?}");
                let plain = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| position.strip_prefix(prefix));
                let name = match key {
                    KeyCode::Escape => "Esc",
                    KeyCode::ShiftLeft => "Shift",
                    KeyCode::ShiftRight => "R Shift",
                    KeyCode::ControlLeft => "Ctrl",
                    KeyCode::ControlRight => "R Ctrl",
                    KeyCode::AltLeft => "Alt",
                    KeyCode::AltRight => "R Alt",
                    _ => plain.unwrap_or(&position),
                };
                self.0.get(&position).map_or_else(|| name.replace("Numpad", "Num "), char::to_string)
            }
            Source::Pad(Button::LeftBumper) => "L1".to_owned(),
            Source::Pad(Button::RightBumper) => "R1".to_owned(),
            Source::Pad(Button::LeftTrigger) => "L2".to_owned(),
            Source::Pad(Button::RightTrigger) => "R2".to_owned(),
            Source::Pad(Button::LeftThumb) => "L3".to_owned(),
            Source::Pad(Button::RightThumb) => "R3".to_owned(),
            Source::Pad(button) => format!("{button:?}").replace("DPad", ""),
            Source::Stick(_) => "Stick".to_owned(),
        }
    }
}
