//! Files as they are written: with names in place of ids, waves not yet expanded, and `None` for a key that is absent.
//!
//! Loading reads these and compiles the content from them. The editor changes them, and writes them back.

mod enemy;
#[cfg(feature = "editor")]
mod game;
mod located;
mod motion;
#[cfg(feature = "editor")]
mod rewrite;
mod stage;

pub use enemy::{
    Attack, BeamGun, Boss, EnemyFile, FACINGS, Gun, LAYERS, Part, PatternGun, ShotReturn, Shove, Spawn, State,
    Transition,
};
#[cfg(feature = "editor")]
pub use game::{Credit, GameFile, HelpPage, HelpTip};
pub(super) use located::read_difficulties;
pub use located::{Located, Name};
pub use motion::{Move, Turn};
#[cfg(feature = "editor")]
pub use rewrite::WrittenFile;
pub use stage::{MAX_WAVE_SIZE, MAX_WAVES, Place, StageFile, Wave};
