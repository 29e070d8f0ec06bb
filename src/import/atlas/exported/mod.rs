//! Works out the sprites that an export from Aseprite came from.
//!
//! Tags and slice keys count the frames of their own sprite, whatever was exported. The list of frames can hold several
//! sprites, each layer or each tag apart, or only some frames, and only the frames' names tell which.

mod grouping;
mod meta;
mod numbering;
mod runs;
mod sprite;

pub use meta::read_exported_sprites;
pub use sprite::ExportedSprite;
