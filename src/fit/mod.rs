//! Fits boxes to a picture, and measures how well they fit.
//!
//! Lengths are pixels of the picture, and shapes are measured from its pivot, as in a sprite file.

mod auto_fit;
mod candidate;
mod outline;
mod region;
mod search;
mod silhouette;
#[cfg(test)]
mod tests;
mod weights;

pub use auto_fit::Fit;
pub use silhouette::{Coverage, Silhouette};
