//! Where the ships are, for whatever aims at one or flies to one.

use glam::Vec2;
use smallvec::SmallVec;

pub(super) struct ShipPositions(SmallVec<[Vec2; 2]>);

impl ShipPositions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The position of the ship whose turn it is, when they take turns from the first.
    pub fn in_turn(&self, turn: u32) -> Option<Vec2> {
        Some(self.0[(turn as usize).checked_rem(self.0.len())?])
    }

    /// The position of the ship that is nearest to `place`, or `place` itself if there is no ship.
    #[inline]
    pub fn nearest_to(&self, place: Vec2) -> Vec2 {
        let by_distance = |a: &Vec2, b: &Vec2| a.distance_squared(place).total_cmp(&b.distance_squared(place));
        self.0.iter().copied().min_by(by_distance).unwrap_or(place)
    }
}

impl FromIterator<Vec2> for ShipPositions {
    fn from_iter<I: IntoIterator<Item = Vec2>>(positions: I) -> Self {
        Self(positions.into_iter().collect())
    }
}
