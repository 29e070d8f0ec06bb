//! The game in `assets/`, as the autopilot plays it.

#[path = "../../../examples/balance/run.rs"]
#[allow(dead_code, reason = "the example's tables use more of it")]
mod bot_runs;
mod campaign;
mod memory;
mod modes;
#[path = "../../../examples/balance/pace.rs"]
mod pace;
mod rewards;
mod stage_one;
