//! Which device each of two players has.

use super::bindings::Source;

/// One player's device. Two players who both have the keyboard use the shared keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Keys,
    Pad(usize),
    Touch,
}

impl Seat {
    /// The device that a source is on. `pad` is the number of the pad, if it is on one.
    pub(super) fn of(source: Source, pad: usize) -> Self {
        match source {
            Source::Key(_) => Self::Keys,
            Source::Pad(_) | Source::Stick(_) => Self::Pad(pad),
            Source::Spot(_) => Self::Touch,
        }
    }
}

/// By default the two share the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seats {
    seats: [Seat; 2],
    /// The player whose pad was lost, and who has the keyboard until another is used.
    waits_for_pad: Option<usize>,
}

impl Seats {
    pub(super) fn new(first: Seat, second: Seat) -> Self {
        Self { seats: [first, second], waits_for_pad: None }
    }

    pub fn of(self, player: usize) -> Seat {
        self.seats[player]
    }

    pub fn share_keyboard(self) -> bool {
        self.seats == [Seat::Keys; 2]
    }

    pub(super) fn player_on(self, pad: usize) -> Option<usize> {
        self.seats.iter().position(|&seat| seat == Seat::Pad(pad))
    }

    /// Moves whoever has this pad to the keyboard.
    pub(super) fn lose_pad(&mut self, pad: usize) {
        if let Some(player) = self.player_on(pad) {
            self.seats[player] = Seat::Keys;
            self.waits_for_pad.get_or_insert(player);
        }
    }

    /// Gives a pad that is nobody's to the player who has lost one, or else to the last player on the keyboard.
    pub(super) fn offer_pad(&mut self, pad: usize) {
        if self.player_on(pad).is_some() {
            return;
        }
        let on_keys = self.seats.iter().rposition(|&seat| seat == Seat::Keys);
        if let Some(player) = self.waits_for_pad.take().or(on_keys) {
            self.seats[player] = Seat::Pad(pad);
        }
    }
}

/// A device counts as in someone's hands for this many ticks after it was used.
const IN_HAND_TICKS: u32 = 180;

/// The ticks since each device was last used. The one that was used last is last.
#[derive(Default)]
pub(super) struct RecentUse(Vec<(Seat, u32)>);

impl RecentUse {
    pub fn tick(&mut self) {
        for (_, ticks) in &mut self.0 {
            *ticks = ticks.saturating_add(1);
        }
    }

    pub fn note(&mut self, seat: Seat) {
        self.forget(seat);
        self.0.push((seat, 0));
    }

    pub fn forget(&mut self, seat: Seat) {
        self.0.retain(|&(known, _)| known != seat);
    }

    pub fn latest(&self) -> Option<Seat> {
        self.0.last().map(|&(seat, _)| seat)
    }

    /// The device that the first player has, if that is not this one.
    pub fn in_use_besides(&self, device: Seat) -> Option<Seat> {
        let &(other, ticks) = self.0.iter().rfind(|&&(seat, _)| seat != device)?;
        (ticks < IN_HAND_TICKS || self.latest() == Some(other)).then_some(other)
    }
}
