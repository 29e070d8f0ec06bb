//! The rules that hold once a second player has joined. A game without them is for one player.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwoPlayerRules {
    /// The distance between the places at which the two ships start.
    pub apart: f32,
    /// The ticks for which an enemy aims at one ship before it turns to the other. Without it, it aims at the nearest.
    pub aim_turn_ticks: Option<u32>,
    /// Damage to a boss and its parts is divided by this while both players are in the game.
    pub boss_toughness: f32,
    /// Whether power that one ship collects goes to both.
    pub shares_power: bool,
    pub double: Option<DoubleRules>,
}

/// What it earns when both players' strikes land in one window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoubleRules {
    /// The ticks after a window that one player has taken, during which the other's strike still counts.
    pub grace_ticks: u32,
    pub hit_stop_ticks: u32,
    /// The points for each player.
    pub score: u32,
    /// What it adds to each player's multiplier.
    pub multiplier: u32,
}
