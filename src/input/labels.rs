//! What is printed on a key. Positions are named for a US keyboard, so `KeyZ` is labelled W on AZERTY and Y on QWERTZ.

use std::collections::BTreeMap;

use winit::keyboard::KeyCode;

use super::{Button, Source};

/// The labels that differ from a US keyboard's, by the name of the key's position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels(pub BTreeMap<String, char>);

impl Labels {
    /// Notes what a key types with no modifier. Returns whether its label has changed.
    ///
    /// Digits keep their names, as AZERTY types them with Shift, and so do letters that the game's font lacks.
    pub fn learn(&mut self, key: KeyCode, typed: char) -> bool {
        let position = format!("{key:?}");
        let typed = typed.to_ascii_uppercase();
        let is_named =
            position == format!("Key{typed}") || position.starts_with("Digit") || position.starts_with("Numpad");
        if is_named || !typed.is_ascii_graphic() {
            self.0.remove(&position).is_some()
        } else {
            self.0.insert(position, typed) != Some(typed)
        }
    }

    /// The name to show for a key or a button.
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
            // The code's upper half says only what kind of control it is.
            Source::Pad(Button::Other(code)) => format!("Btn {}", code & 0xffff),
            Source::Pad(button) => format!("{button:?}").replace("DPad", ""),
            Source::Stick(_) => "Stick".to_owned(),
            Source::Spot(_) => "Tap".to_owned(),
        }
    }
}
