//! Keys, by their position, as actions. It knows nothing of the rules.

use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Shoot,
    Focus,
    Blade,
    Bomb,
    Confirm,
    Pause,
    Restart,
    Boxes,
    Edit,
    Fullscreen,
}

fn action_of(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => Action::Left,
        KeyCode::ArrowRight | KeyCode::KeyD => Action::Right,
        KeyCode::ArrowUp | KeyCode::KeyW => Action::Up,
        KeyCode::ArrowDown | KeyCode::KeyS => Action::Down,
        KeyCode::KeyZ | KeyCode::Space => Action::Shoot,
        KeyCode::ShiftLeft | KeyCode::ShiftRight => Action::Focus,
        KeyCode::KeyC => Action::Blade,
        KeyCode::KeyX => Action::Bomb,
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Escape => Action::Pause,
        KeyCode::KeyR => Action::Restart,
        KeyCode::F1 => Action::Boxes,
        KeyCode::F2 => Action::Edit,
        KeyCode::F11 => Action::Fullscreen,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Input {
    held: Vec<KeyCode>,
    /// Since the last tick. A press and its release can fall in one frame, and must still count.
    pressed: Vec<Action>,
}

impl Input {
    /// Returns the action, unless the key has none or was down already.
    pub fn press(&mut self, key: KeyCode) -> Option<Action> {
        let action = action_of(key).filter(|_| !self.held.contains(&key))?;
        self.held.push(key);
        self.pressed.push(action);
        Some(action)
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.retain(|&held| held != key);
    }

    /// For when the window loses focus, after which no release would arrive.
    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    pub fn end_tick(&mut self) {
        self.pressed.clear();
    }

    pub fn pressed(&self) -> &[Action] {
        &self.pressed
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.pressed.contains(&action) || self.held.iter().any(|&key| action_of(key) == Some(action))
    }

    /// -1, 0 or 1 on each axis.
    pub fn steer(&self) -> glam::I8Vec2 {
        let axis = |less, more| i8::from(self.is_down(more)) - i8::from(self.is_down(less));
        glam::I8Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_within_one_frame_counts_for_one_tick() {
        let mut input = Input::default();
        input.press(KeyCode::KeyX);
        input.release(KeyCode::KeyX);
        assert!(input.is_down(Action::Bomb));
        input.end_tick();
        assert!(!input.is_down(Action::Bomb));
    }

    #[test]
    fn an_action_stays_down_while_any_of_its_keys_does() {
        let mut input = Input::default();
        input.press(KeyCode::KeyA);
        input.press(KeyCode::ArrowLeft);
        input.release(KeyCode::KeyA);
        input.end_tick();
        assert_eq!(input.steer().x, -1);
        input.release_all();
        assert_eq!(input.steer().x, 0);
    }
}
