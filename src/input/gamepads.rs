//! Reads gamepads through gilrs. They may come and go at any time.

use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, EventType, Filter};
use glam::Vec2;

use super::pad::{Button, PadEvent};

pub struct Pads(gilrs::Gilrs);

impl Pads {
    /// Gives `None` where the system offers no pads.
    pub fn open() -> Option<Self> {
        // The default filters would add a dead zone of their own.
        gilrs::GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok().map(Self)
    }

    /// Takes the next event, with the number of the pad that it is from.
    pub fn poll(&mut self) -> Option<(usize, PadEvent)> {
        loop {
            let event = self.0.next_event().filter_ev(&axis_dpad_to_button, &mut self.0)?;
            self.0.update(&event);
            let pad = self.0.gamepad(event.id);
            let ours = match event.event {
                EventType::ButtonPressed(name, code) => Some(PadEvent::Pressed(button(name, code.into_u32()))),
                EventType::ButtonReleased(name, code) => Some(PadEvent::Released(button(name, code.into_u32()))),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(PadEvent::Stick(Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY))))
                }
                EventType::Disconnected => Some(PadEvent::Unplugged),
                _ => None,
            };
            if let Some(ours) = ours {
                return Some((event.id.into(), ours));
            }
        }
    }
}

/// Translates a button of gilrs, which calls a bumper a trigger, and a trigger a second trigger.
fn button(theirs: gilrs::Button, code: u32) -> Button {
    match theirs {
        gilrs::Button::LeftTrigger => Button::LeftBumper,
        gilrs::Button::RightTrigger => Button::RightBumper,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        same => Button::from_name(&format!("{same:?}")).unwrap_or(Button::Other(code)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_that_gilrs_calls_c_z_or_unknown_are_told_apart() {
        let theirs =
            [(gilrs::Button::C, 1), (gilrs::Button::Z, 2), (gilrs::Button::Unknown, 3), (gilrs::Button::Unknown, 4)];
        let ours = theirs.map(|(name, code)| button(name, code));
        assert_eq!(ours, [Button::C, Button::Z, Button::Other(3), Button::Other(4)]);
    }
}
