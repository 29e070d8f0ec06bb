//! Names, prepares and writes the files of an import.

mod destination;
mod outcome;
mod record;

pub use destination::Destination;
pub use outcome::Outcome;
