//! Knock-back, which both the blade and enemies deal.

/// A push that moves its victim a set distance in a set time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    /// The length of the push, in units.
    pub distance: f32,
    /// The ticks that the push takes, at least 1.
    pub ticks: u32,
}
