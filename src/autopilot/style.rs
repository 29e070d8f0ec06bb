//! The three ways in which the autopilot can use its strike and its blade.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// It reads the windows, and strikes and parries in them.
    #[default]
    Timed,
    /// It never lets go of fire, and never parries.
    Hold,
    /// It strikes and swings the blade at random times.
    Mash,
}

impl Style {
    /// The word for each style in flags, in the order of the variants.
    pub const NAMES: [(&str, Self); 3] = [("timed", Self::Timed), ("hold", Self::Hold), ("mash", Self::Mash)];
}
