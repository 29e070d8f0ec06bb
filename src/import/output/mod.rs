//! Names, prepares and writes the files of an import.

mod destination;
mod names;
mod outcome;
mod record;

pub use destination::Destination;
pub use names::SpriteNames;
pub use outcome::Outcome;
