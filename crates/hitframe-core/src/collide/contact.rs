//! A time of contact and the box that was struck, as one number that can be compared.

/// The bits of a time, which are in the order of the times, and below them a rect. The least is the hit that wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contact(u128);

impl Contact {
    pub const NONE: Self = Self::new(f64::INFINITY, 0);

    /// The time must not be negative, nor -0.
    #[inline(always)]
    pub const fn new(time: f64, rect: u32) -> Self {
        Self((time.to_bits() as u128) << 64 | rect as u128)
    }

    #[inline(always)]
    pub fn rect(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub fn keep_if_earlier(&mut self, other: Self) {
        *self = std::hint::select_unpredictable(other < *self, other, *self);
    }

    #[inline(always)]
    pub fn time(self) -> f64 {
        f64::from_bits((self.0 >> 64) as u64)
    }
}
