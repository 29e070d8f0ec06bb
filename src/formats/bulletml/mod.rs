//! Reads the BulletML in `patterns/NAME.xml`. Each file is compiled by itself, and then linked with those that it uses.

mod compile;
mod link;
mod lone;

#[cfg(feature = "play")]
pub use compile::parse_xml;
pub use compile::{compile_pattern, pattern_warnings};
pub use link::{PatternFiles, link_all, unrunnable};
pub use lone::load_pattern;
