//! The state of built-in files that a page has to download before it can read them.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Fetch {
    #[default]
    Done,
    /// This share of the bytes has come, from 0 to 1.
    Underway(f32),
    /// The last try failed, for this reason. Another follows by itself.
    Failed(String),
}
