//! Turns the keys or the pad into a ship's controls.

use super::ScreenContext;
use crate::input::Action;
use crate::sim::Controls;

#[derive(Default)]
pub struct PlayerControls {
    /// The latest controls. A tap of the blade or the bomb stays in them until they are taken, for slow motion.
    pending: Controls,
    /// Whether the bomb button has been up. The same button may have closed a menu, so it does not count before.
    is_bomb_armed: bool,
}

impl PlayerControls {
    /// Call it on every tick of the screen.
    pub fn read(&mut self, context: &ScreenContext) {
        let is_down = |action| context.input.is_down(action);
        self.is_bomb_armed |= !is_down(Action::Bomb);
        self.pending = Controls {
            steer: context.input.steer(),
            shoot: is_down(Action::Shoot) != context.settings().auto_fire,
            focus: is_down(Action::Focus),
            blade: is_down(Action::Blade) || self.pending.blade,
            bomb: is_down(Action::Bomb) && self.is_bomb_armed || self.pending.bomb,
        };
    }

    /// The controls for one tick of the world.
    pub fn take(&mut self) -> Controls {
        std::mem::take(&mut self.pending)
    }

    /// Ignores the bomb button until it is released.
    pub fn disarm_bomb(&mut self) {
        self.is_bomb_armed = false;
    }
}
