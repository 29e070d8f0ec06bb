//! Gives the window's events of fingers and of the mouse to the game.

use std::time::Duration;

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};

use super::game::Game;
use crate::input::{Meaning, Nav, Pointer, PointerEvent};
use crate::platform::Instant;

/// One notch of the wheel moves a list by this many units.
const NOTCH: f32 = 78.0;
/// A press that comes this soon after the focus is the one that brought the focus.
const FOCUS_PRESS: Duration = Duration::from_millis(250);
/// A mouse that has not moved for this long is not in use.
const MOUSE_IDLE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Pointing {
    /// Where the mouse is, in pixels. The events of its buttons do not say.
    mouse: Vec2,
    last_move: Option<Instant>,
    last_focus: Option<Instant>,
}

impl Pointing {
    /// The click that brings the focus back must not also choose whatever the pause menu has there.
    pub fn note_regained_focus(&mut self) {
        self.last_focus = Some(Instant::now());
    }

    fn is_press_for_focus(&self) -> bool {
        self.last_focus.is_some_and(|time| time.elapsed() < FOCUS_PRESS)
    }

    pub fn has_mouse_moved_lately(&self) -> bool {
        self.last_move.is_some_and(|time| time.elapsed() < MOUSE_IDLE)
    }

    pub fn handle(&mut self, game: &mut Game, event: &WindowEvent) {
        match *event {
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Started, .. })
                if self.is_press_for_focus() => {}
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = to_vec2(position);
                self.last_move = Some(Instant::now());
                game.point(Pointer::Mouse, PointerEvent::Moved, self.mouse);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let event = if state.is_pressed() { PointerEvent::Down } else { PointerEvent::Up };
                game.point(Pointer::Mouse, event, self.mouse);
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right | MouseButton::Back,
                ..
            } => {
                game.context.input.tap(Meaning::Nav(Nav::Back), None);
            }
            WindowEvent::MouseWheel { delta, .. } => game.context.input.pointers.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches * NOTCH,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32,
            }),
            WindowEvent::Touch(touch) => {
                let event = match touch.phase {
                    TouchPhase::Started => PointerEvent::Down,
                    TouchPhase::Moved => PointerEvent::Moved,
                    TouchPhase::Ended => PointerEvent::Up,
                    TouchPhase::Cancelled => PointerEvent::Cancelled,
                };
                game.point(Pointer::Finger(touch.id), event, to_vec2(touch.location));
            }
            _ => {}
        }
    }
}

fn to_vec2(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
