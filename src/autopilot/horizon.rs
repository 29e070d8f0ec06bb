//! How far ahead the autopilot plans. A route is made of legs, in each of which the controls stay the same.

/// The ticks in a leg, which are also the ticks between two plans.
pub const LEG_TICKS: usize = 4;
pub const MAX_LEGS: usize = 10;
