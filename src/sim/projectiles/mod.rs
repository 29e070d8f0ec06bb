//! The small things that fly: the enemies' bullets, the pick-ups, and the pool that also holds a player's shots.

mod bullet_walls;
mod enemy_bullets;
mod gunfire;
mod pattern_limits;
mod pickups;
mod pool;
mod scripts;
mod shot_scripts;

pub(super) use enemy_bullets::EnemyBullets;
pub(super) use gunfire::Muzzle;
pub(super) use pickups::Pickups;
pub use pool::{Item, Pool};
pub(super) use pool::{near_field, rotation_along};
pub(super) use scripts::Source;
pub(super) use shot_scripts::{BarrelTick, PatternFrame, ShotScriptKey, ShotScripts};
