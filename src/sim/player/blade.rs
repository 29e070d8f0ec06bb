//! A ship's blade: its cooldown, and the swing that is under way.

use super::Status;
use super::ship::ShipState;
use super::victims::Victims;
use crate::content::{Brick, Content};
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle, Pose};

/// One swing, which damages each victim once (rule 10).
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct BladeSwing {
    age: u32,
    pub enemies: Victims<Handle>,
    pub bricks: Victims<Brick>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct BladeState {
    /// The ticks until the ship can swing again.
    pub(super) cooldown: u32,
    pub(super) swing: Option<BladeSwing>,
    /// Whether the button was down in the last tick.
    was_held: bool,
}

impl BladeState {
    pub fn swing_mut(&mut self) -> Option<&mut BladeSwing> {
        self.swing.as_mut()
    }

    /// A parry lets the ship swing again at once.
    pub fn refund_cooldown(&mut self) {
        self.cooldown = 0;
    }

    pub(super) fn pose<'a>(&self, content: &'a Content, ship: &ShipState) -> Option<Pose<'a>> {
        let blade = content.ships[ship.kind].blade.as_ref()?;
        Some(Pose::new(content, blade.clip, self.swing.as_ref()?.age, ship.at, None))
    }

    /// Moves the swing on by a tick, and starts another if the button `is_held` and the blade is ready.
    pub(super) fn update(&mut self, tick: &mut Tick, ship: &ShipState, is_held: bool) {
        let Some(blade) = &tick.content.ships[ship.kind].blade else { return };
        self.cooldown = self.cooldown.saturating_sub(1);
        if let Some(swing) = &mut self.swing {
            swing.age += 1;
            if swing.age >= tick.content.animation(blade.clip).length() || !ship.is_on_field() {
                self.swing = None;
            }
        }
        // Where the blade parries, holding the button must not parry by luck.
        let is_pressed = is_held && !(self.was_held && tick.content.rules.parry.is_some());
        self.was_held = is_held;
        if is_pressed && self.cooldown == 0 && ship.status == Status::Flying {
            self.swing = Some(BladeSwing::default());
            self.cooldown = blade.cooldown;
            tick.events.push(Event::Swung { at: ship.at });
        }
    }
}
