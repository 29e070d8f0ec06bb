//! Follows fingers and the mouse over the spots that the last frame drew. All places are in field units.

use glam::Vec2;
use hitframe_core::geom::Rect;

use super::bindings::Meaning;

/// A pointer that goes further than this from where it went down is dragging, and does not tap.
const TAP_REACH: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    /// The number is the system's, and lasts while the finger is down.
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerEvent {
    Down,
    Moved,
    Up,
    /// The system has taken the pointer away, as for a gesture of its own.
    Cancelled,
}

/// A place in a menu or a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// An area that answers to pointers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub area: Rect,
    pub meaning: Meaning,
    /// What is selected while a pointer is on the spot.
    pub cell: Option<Cell>,
    /// Whether it is down for as long as a pointer is, like a key. Any other spot is pressed as the pointer lets go.
    pub is_held: bool,
}

impl Spot {
    pub fn new(area: Rect, meaning: Meaning) -> Self {
        Self { area, meaning, cell: None, is_held: false }
    }

    pub fn in_row(self, row: usize) -> Self {
        Self { cell: Some(Cell { row, column: 0 }), ..self }
    }
}

/// What an event of a pointer amounts to.
pub(super) enum Gesture {
    Tapped(Spot),
    Held(Spot),
    Released(Spot),
}

/// A pointer that is down.
struct Contact {
    pointer: Pointer,
    start: Vec2,
    at: Vec2,
    /// The spot that it went down on, until it is dragged away.
    spot: Option<Spot>,
}

impl Contact {
    fn can_drag(&self) -> bool {
        self.pointer != Pointer::Mouse && !self.spot.is_some_and(|spot| spot.is_held)
    }
}

#[derive(Default)]
pub struct Pointers {
    /// Of those that overlap, the last is on top.
    pub spots: Vec<Spot>,
    /// Where the mouse is, once it has moved.
    mouse: Option<Vec2>,
    contacts: Vec<Contact>,
    /// These three count from the last tick.
    pointed: Option<Cell>,
    drag: Vec2,
    wheel: f32,
}

impl Pointers {
    pub(super) fn handle(&mut self, pointer: Pointer, event: PointerEvent, at: Vec2) -> Option<Gesture> {
        let spot = self.spots.iter().rfind(|spot| spot.area.contains(at)).copied();
        if pointer == Pointer::Mouse {
            self.mouse = Some(at);
        }
        if pointer == Pointer::Mouse || event == PointerEvent::Down {
            self.pointed = spot.and_then(|spot| spot.cell).or(self.pointed);
        }
        self.move_contact(pointer, at);
        if event == PointerEvent::Moved {
            return None;
        }
        let index = self.contacts.iter().position(|contact| contact.pointer == pointer);
        let pressed = index.and_then(|index| self.contacts.remove(index).spot);
        match (event, pressed) {
            (PointerEvent::Down, _) => {
                self.contacts.push(Contact { pointer, start: at, at, spot });
                spot.filter(|spot| spot.is_held).map(Gesture::Held)
            }
            (_, Some(pressed)) if pressed.is_held => Some(Gesture::Released(pressed)),
            // The screen may have changed under the pointer.
            (PointerEvent::Up, Some(pressed)) if self.spots.contains(&pressed) => Some(Gesture::Tapped(pressed)),
            _ => None,
        }
    }

    /// Of several fingers that are on no button, only the first drags.
    fn move_contact(&mut self, pointer: Pointer, at: Vec2) {
        let dragger = self.contacts.iter().find(|contact| contact.can_drag()).map(|contact| contact.pointer);
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.pointer == pointer) else { return };
        if dragger == Some(pointer) {
            self.drag += at - contact.at;
        }
        contact.at = at;
        contact.spot.take_if(|spot| !spot.is_held && at.distance(contact.start) > TAP_REACH);
    }

    /// `by` is how far the wheel moves a list down the screen.
    pub fn turn_wheel(&mut self, by: f32) {
        self.wheel += by;
    }

    /// The cell that a pointer has come to in this tick.
    pub fn pointed(&self) -> Option<Cell> {
        self.pointed
    }

    /// How far a finger has moved in this tick.
    pub fn drag(&self) -> Vec2 {
        self.drag
    }

    /// How far a list is to move down the screen in this tick.
    pub fn scroll(&self) -> f32 {
        self.drag.y + self.wheel
    }

    /// Whether the mouse is over an area, or a finger that may yet tap it.
    pub fn is_over(&self, area: Rect) -> bool {
        let fingers = self.contacts.iter().filter(|contact| contact.spot.is_some()).map(|contact| contact.start);
        fingers.chain(self.mouse).any(|at| area.contains(at))
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.pointed.is_some() || !self.contacts.is_empty()
    }

    pub(super) fn end_tick(&mut self) {
        self.pointed = None;
        self.drag = Vec2::ZERO;
        self.wheel = 0.0;
    }

    pub(super) fn release_all(&mut self) {
        self.contacts.clear();
        self.end_tick();
    }
}
