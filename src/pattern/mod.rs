//! Compiled BulletML, and the runner that plays it. `docs/patterns.md` gives the language's details.

mod expr;
mod program;
mod range;
mod script;
mod thread;

pub use expr::Expr;
pub use program::{Amount, Basis, Bullet, Call, Fire, Launch, Op, Pattern};
pub use range::{Range, TracedShot};
pub use script::{Host, Runaway, Script, Shot};

/// How deep elements, brackets and running actions may nest.
pub const MAX_NESTING: usize = 200;
/// How many steps all the scripts of one pattern may take in one tick.
pub const MAX_STEPS: u32 = 2_000_000;
