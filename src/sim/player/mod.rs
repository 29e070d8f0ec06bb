//! One player: a ship, with its score, shots, strike, blade and bomb.

mod blade;
mod bomb;
mod guns;
mod score;
mod ship;
mod shots;
mod sliding;
mod state;
mod steel;
mod strike;

pub(super) use blade::BladeSwing;
pub use score::Score;
pub use ship::Status;
pub(super) use shots::Shots;
pub use state::Player;
pub(super) use state::ShipLoss;
pub(super) use strike::StrikeState;
