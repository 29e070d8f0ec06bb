//! Tests through the library's public face and through the binary, in one program so that it links once.

mod code;
#[cfg(feature = "editor")]
mod editor;
mod files;
#[cfg(feature = "play")]
mod program;
mod rules;
mod shipped;
mod support;
