//! The table of rules versions.
//!
//! A new rule is a key in the data whose absence means the old behaviour, and it needs no version. Only a corrected rule,
//! which gives another game from the same data and controls, does. To correct one:
//!
//! 1. Add a flag to [`Corrections`], and a row to [`VERSIONS`] that sets it.
//! 2. Keep the old behaviour under `if !tick.corrections.the_flag`.
//! 3. Freeze a replay of the new version in `tests/replays`. A test asks for one.

use std::fmt;

/// One flag for each rule that has been corrected since the first release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corrections {
    /// Scripts and long expressions count toward a pattern's limit on steps, and all the patterns share a second limit.
    /// Without this, patterns can take seconds over a tick.
    pub counts_all_pattern_work: bool,
    /// An enemy has a limited number of owners above it. Without this, one that carries itself makes a chain of 4,096.
    pub limits_owners: bool,
}

/// The corrections of each version, from version 1. A row never changes once it is released.
const VERSIONS: [Corrections; 2] = [
    // Version 1 is the first release.
    Corrections { counts_all_pattern_work: false, limits_owners: false },
    // Version 2 stops more kinds of runaway. A game that has none plays as in version 1.
    Corrections { counts_all_pattern_work: true, limits_owners: true },
];

/// The rules that a game is played under. A replay keeps the version with which it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesVersion(u16);

impl RulesVersion {
    pub const LATEST: Self = Self(VERSIONS.len() as u16);

    /// Every version that this program can play, oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LATEST.0).map(Self)
    }

    /// The version with this number, if this program has it.
    pub fn new(number: u16) -> Option<Self> {
        Self::all().find(|version| version.0 == number)
    }

    pub fn number(self) -> u16 {
        self.0
    }

    pub fn corrections(self) -> Corrections {
        VERSIONS[usize::from(self.0) - 1]
    }
}

/// A new game is played under the latest rules.
impl Default for RulesVersion {
    fn default() -> Self {
        Self::LATEST
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
