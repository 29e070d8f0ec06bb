//! The API of the first release, as a thin layer over the library. Nothing else in this crate uses it.
//!
//! Programs build its structs with literals and match its enums with no wildcard, so no type that is defined here may
//! gain a field or a variant. A type whose fields were always private is the library's own.

pub mod collide;
pub mod files;
pub mod geom;
pub mod sprite;
