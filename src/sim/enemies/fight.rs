//! How far a boss has got through its attacks.

#[derive(Clone, Copy, Debug, Default)]
pub struct Fight {
    pub(super) attacks_over: usize,
    pub(super) timer: Option<u32>,
    pub(super) is_clean: bool,
    /// The HITFRAMEs that the boss has taken in this attack.
    pub(super) hitframes: u32,
    /// The scroll speed while the boss is there.
    pub(super) scroll: f32,
}

impl Fight {
    /// How many attacks are over, and so the index of the present or the next one.
    pub fn attacks_over(self) -> usize {
        self.attacks_over
    }

    /// The ticks that are left, while an attack is on.
    pub fn timer(self) -> Option<u32> {
        self.timer
    }

    /// Whether this attack's no-miss bonus can still be earned.
    pub fn is_clean(self) -> bool {
        self.is_clean
    }
}
