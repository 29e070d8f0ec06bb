//! The ways in which one system's key events differ from another's.

use winit::keyboard::{KeyCode, ModifiersState};

const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

#[derive(Clone, Copy)]
pub struct KeyQuirks {
    /// With both Shifts held, Windows reports the second press as a repeat, and only the last release.
    shifts_are_one_key: bool,
    /// On macOS the program has no menu to take Cmd+Q.
    quits_on_command_q: bool,
    /// A browser on macOS reports no release of a key while Cmd is held.
    loses_releases_under_command: bool,
}

impl KeyQuirks {
    /// A page may be on any system.
    pub const OF_THIS_SYSTEM: Self = Self {
        shifts_are_one_key: cfg!(any(windows, target_family = "wasm")),
        quits_on_command_q: cfg!(target_os = "macos"),
        loses_releases_under_command: cfg!(target_family = "wasm"),
    };

    /// Whether any other key may have gone up unreported, once this one does.
    pub fn releases_all_with(self, key: KeyCode) -> bool {
        self.loses_releases_under_command && matches!(key, KeyCode::SuperLeft | KeyCode::SuperRight)
    }

    /// Whether a press that the system calls a repeat may be the key's first.
    pub fn may_be_first_press(self, key: KeyCode) -> bool {
        self.shifts_are_one_key && SHIFTS.contains(&key)
    }

    /// The keys that are up when the system reports the release of this one.
    pub fn released_with(self, key: KeyCode) -> Vec<KeyCode> {
        if self.shifts_are_one_key && SHIFTS.contains(&key) { SHIFTS.to_vec() } else { vec![key] }
    }

    /// `typed` is what the key types with no modifier.
    pub fn asks_to_quit(self, modifiers: ModifiersState, typed: Option<char>) -> bool {
        self.quits_on_command_q && modifiers == ModifiersState::SUPER && typed == Some('q')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINUX: KeyQuirks =
        KeyQuirks { shifts_are_one_key: false, quits_on_command_q: false, loses_releases_under_command: false };
    const WINDOWS: KeyQuirks = KeyQuirks { shifts_are_one_key: true, ..LINUX };
    const MACOS: KeyQuirks = KeyQuirks { quits_on_command_q: true, ..LINUX };

    #[test]
    fn on_windows_the_release_of_one_shift_releases_both() {
        assert_eq!(WINDOWS.released_with(KeyCode::ShiftRight), SHIFTS);
        assert_eq!(WINDOWS.released_with(KeyCode::KeyZ), [KeyCode::KeyZ]);
        assert_eq!(LINUX.released_with(KeyCode::ShiftRight), [KeyCode::ShiftRight]);
        assert!(WINDOWS.may_be_first_press(KeyCode::ShiftLeft) && !WINDOWS.may_be_first_press(KeyCode::KeyZ));
    }

    #[test]
    fn only_cmd_q_on_macos_asks_to_quit() {
        assert!(MACOS.asks_to_quit(ModifiersState::SUPER, Some('q')));
        assert!(!MACOS.asks_to_quit(ModifiersState::empty(), Some('q')));
        assert!(!MACOS.asks_to_quit(ModifiersState::SUPER, Some('s')));
        assert!(!LINUX.asks_to_quit(ModifiersState::SUPER, Some('q')));
    }
}
