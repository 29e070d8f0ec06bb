//! A replay's ticks as bytes. The file holds every tick's first byte, then every tick's second, and so on, which packs best.

use glam::I8Vec2;

use super::recording::RecordedTick;
use crate::sim::{Controls, Request, TickControls};

const FIRST_FORMAT: u16 = 1;
const FORMAT_WITH_DRAGS: u16 = 2;
/// This format also adds the second player.
const FORMAT_WITH_REQUESTS: u16 = 3;
pub const NEWEST_FORMAT: u16 = FORMAT_WITH_REQUESTS;
const BYTES_PER_TICK: usize = 10;
/// The formats without requests have only this many of a tick's bytes.
const OLD_BYTES_PER_TICK: usize = 5;

fn bytes_per_tick(format: u16) -> usize {
    if format < FORMAT_WITH_REQUESTS { OLD_BYTES_PER_TICK } else { BYTES_PER_TICK }
}

/// The oldest format that can hold these ticks.
pub fn format_for(ticks: &[RecordedTick]) -> u16 {
    let needed = |RecordedTick { controls, .. }: &RecordedTick| {
        if controls.has_request() || controls[1] != Controls::default() {
            FORMAT_WITH_REQUESTS
        } else if controls[0].is_drag {
            FORMAT_WITH_DRAGS
        } else {
            FIRST_FORMAT
        }
    };
    ticks.iter().map(needed).max().unwrap_or(FIRST_FORMAT)
}

pub fn write(ticks: &[RecordedTick], format: u16) -> impl Iterator<Item = u8> {
    (0..bytes_per_tick(format)).flat_map(|byte| ticks.iter().map(move |&tick| tick_to_bytes(tick)[byte]))
}

/// Gives `None` if the bytes are not a whole number of ticks.
pub fn read(columns: &[u8], format: u16) -> Option<impl ExactSizeIterator<Item = RecordedTick>> {
    let count = columns.len() / bytes_per_tick(format);
    let tick = move |tick: usize| {
        tick_from_bytes(std::array::from_fn(|byte| columns.get(byte * count + tick).copied().unwrap_or(0)), format)
    };
    (columns.len() == count * bytes_per_tick(format)).then(|| (0..count).map(tick))
}

fn tick_to_bytes(RecordedTick { controls, checksum }: RecordedTick) -> [u8; BYTES_PER_TICK] {
    let [[x, y, buttons, ship], second] = controls.0.map(controls_to_bytes);
    let [low, high] = checksum.to_le_bytes();
    [x, y, buttons, low, high, ship, second[0], second[1], second[2], second[3]]
}

fn tick_from_bytes([x, y, buttons, low, high, ship, second @ ..]: [u8; BYTES_PER_TICK], format: u16) -> RecordedTick {
    let controls = [[x, y, buttons, ship], second].map(|bytes| controls_from_bytes(bytes, format));
    RecordedTick { controls: TickControls(controls), checksum: u16::from_le_bytes([low, high]) }
}

fn controls_to_bytes(controls: Controls) -> [u8; 4] {
    let buttons = [controls.shoot, controls.focus, controls.blade, controls.bomb, controls.is_drag];
    let buttons: u8 = (0..).zip(buttons).map(|(bit, is_down)| u8::from(is_down) << bit).sum();
    let (request, ship) = match controls.request {
        None => (0, 0),
        Some(Request::Join { ship }) => (1, ship),
        Some(Request::Continue) => (2, 0),
        Some(Request::NextStage) => (3, 0),
    };
    [controls.steer.x as u8, controls.steer.y as u8, buttons | request << 5, ship]
}

fn controls_from_bytes([x, y, buttons, ship]: [u8; 4], format: u16) -> Controls {
    let [shoot, focus, blade, bomb, drag] = [0, 1, 2, 3, 4].map(|bit| buttons >> bit & 1 == 1);
    let request = match buttons >> 5 {
        _ if format < FORMAT_WITH_REQUESTS => None,
        1 => Some(Request::Join { ship }),
        2 => Some(Request::Continue),
        3 => Some(Request::NextStage),
        _ => None,
    };
    Controls {
        steer: I8Vec2::new(x as i8, y as i8),
        is_drag: drag && format >= FORMAT_WITH_DRAGS,
        shoot,
        focus,
        blade,
        bomb,
        request,
    }
}
