//! Compiled BulletML, and the interpreter that plays it. `docs/patterns.md` describes the language.
//!
//! This module is part of the rules. Old replays pin its arithmetic to the bit, and its order of drawing `$rand`.

mod course;
mod expression;
mod interpreter;
mod limits;
mod program;
mod script;
mod standalone;

pub use expression::Expr;
pub use limits::{Budget, MAX_NESTING, MAX_STEPS_OF_ALL, NOT_FINITE, Runaway};
pub use program::{Amount, Basis, Bullet, Call, Fire, Launch, Op, Pattern};
pub use script::{Host, Script, Shot};
pub use standalone::{StandaloneRun, TracedShot};
