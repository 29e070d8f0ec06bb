//! Reads the BulletML in `patterns/NAME.xml`. Each file is compiled by itself, and then linked with those that it uses.

mod compile;
mod elements;
mod link;
mod lone;
mod warnings;

pub use compile::compile_pattern;
pub use link::{PatternFiles, link_all, unrunnable};
pub use lone::load_pattern;
pub use warnings::{pattern_warnings, pattern_warnings_at};
