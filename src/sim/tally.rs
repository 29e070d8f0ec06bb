//! A game's statistics.

/// Counts for the results screen and `simulate`. The rules read them only to decide on the secret stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub kills: u32,
    pub bosses_killed: u32,
    pub deaths: u32,
    /// The windows for a strike that have opened on the field.
    pub openings: u32,
    /// The windows in which a strike has landed.
    pub hitframes: u32,
    /// The windows in which both players' strikes have landed.
    pub doubles: u32,
    pub strikes: u32,
    /// The strikes that gave at least one HITFRAME.
    pub strikes_landed: u32,
    pub parries: u32,
    pub grazes: u32,
    pub bombs_used: u32,
    pub best_chain: u32,
    pub continues: u32,
    pub peak_bullets: usize,
    /// Bullets that were not fired because the field was full.
    pub dropped_shots: u64,
}
