//! One player: a ship, with its score, shots, pods, strike, blade and bomb.

mod aim;
mod blade;
mod bomb;
mod guns;
mod pods;
mod score;
mod ship;
mod shots;
mod sliding;
mod state;
mod steel;
mod strike;
mod victims;

pub(super) use blade::BladeSwing;
pub use pods::Pod;
pub use score::Score;
pub use ship::Status;
pub(super) use shots::Shots;
pub use state::Player;
pub(super) use state::ShipLoss;
pub(super) use strike::StrikeState;
