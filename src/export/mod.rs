//! Writes sprites out for other engines, as JSON, and for people, as animated pictures with the boxes drawn in.

mod files;
mod preview;

pub use files::{Export, ExportOptions, export_folder};
#[cfg(feature = "editor")]
pub use files::{export_sprites, is_exported_picture};
