//! Turns the keys, the pad or fingers into a ship's controls.

use glam::Vec2;

use super::ScreenContext;
use crate::input::{Action, Device};
use crate::sim::{Controls, ControlsQueue, World};

/// A button that has closed a menu does not count in play until it has been let go.
pub struct PlayerControls {
    player: usize,
    queue: ControlsQueue,
    ignores_bomb: bool,
    ignores_shoot: bool,
    was_shoot_down: bool,
    /// The way that a finger has moved, and that the ship has yet to follow.
    drag: Vec2,
}

impl PlayerControls {
    pub fn new(player: usize) -> Self {
        Self {
            player,
            queue: ControlsQueue::default(),
            ignores_bomb: true,
            ignores_shoot: false,
            was_shoot_down: false,
            drag: Vec2::ZERO,
        }
    }

    /// Call it on every tick of the screen.
    pub fn read(&mut self, context: &ScreenContext) {
        let input = context.input.of_player(self.player);
        let is_down = |action| input.is_down(action);
        self.ignores_bomb &= is_down(Action::Bomb);
        self.ignores_shoot &= is_down(Action::Shoot);
        self.was_shoot_down = is_down(Action::Shoot) && !self.ignores_shoot;
        let is_by_touch = input.device() == Device::Touch;
        if is_by_touch || context.input.seats.is_none() {
            self.drag += context.input.pointers.drag();
        }
        self.queue.note(Controls {
            steer: input.steer(),
            shoot: self.was_shoot_down != (context.settings().auto_fire || is_by_touch),
            focus: is_down(Action::Focus),
            blade: is_down(Action::Blade),
            bomb: is_down(Action::Bomb) && !self.ignores_bomb,
            ..Controls::default()
        });
    }

    /// The controls for one tick of the world.
    pub fn take(&mut self, world: &World) -> Controls {
        let controls = self.queue.take().dragged(self.drag);
        if controls.is_drag && world.hit_stop_ticks() == 0 {
            self.drag -= world.players()[self.player].wanted_step(world.content(), controls);
        }
        controls
    }

    /// Call it on every tick of a menu. If the game `is_paused`, closing the menu must not loose a charged strike.
    pub fn wait_for_menu(&mut self, is_paused: bool) {
        self.drag = Vec2::ZERO;
        self.ignores_bomb = true;
        self.ignores_shoot = is_paused && !self.was_shoot_down;
    }
}
