//! Keeps the presses and releases that come while the game stands still, as in a hit-stop or in slow motion.

use super::Controls;

/// A button keeps at most this many changes, so that it never lags far behind.
const MAX_CHANGES: u8 = 3;

#[derive(Clone, Copy, Debug, Default)]
struct Button {
    /// Whether it was down when it was last taken.
    was_down: bool,
    /// How often it has gone up or down since.
    changes: u8,
}

impl Button {
    fn note(&mut self, is_down: bool) {
        let latest = self.was_down == self.changes.is_multiple_of(2);
        if is_down != latest {
            self.changes = if self.changes == MAX_CHANGES { MAX_CHANGES - 1 } else { self.changes + 1 };
        }
    }

    fn take(&mut self) -> bool {
        if self.changes > 0 {
            self.changes -= 1;
            self.was_down = !self.was_down;
        }
        self.was_down
    }
}

/// Controls that are noted and taken in turn come out unchanged.
#[derive(Clone, Copy, Debug, Default)]
pub struct ControlsQueue {
    latest: Controls,
    shoot: Button,
    blade: Button,
    bomb: Button,
}

impl ControlsQueue {
    pub fn note(&mut self, controls: Controls) {
        self.latest = controls;
        self.shoot.note(controls.shoot);
        self.blade.note(controls.blade);
        self.bomb.note(controls.bomb);
    }

    /// The controls for one tick, in which each button makes the next of its changes.
    pub fn take(&mut self) -> Controls {
        Controls { shoot: self.shoot.take(), blade: self.blade.take(), bomb: self.bomb.take(), ..self.latest }
    }
}
