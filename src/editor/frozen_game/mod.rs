//! The game that was frozen when the editor opened over it.

pub mod panel;
pub mod rewind;
#[cfg(test)]
mod tests;
