//! What one swing, blast or strike has damaged, so that it damages each thing only once.

use smallvec::SmallVec;

#[derive(Clone, Debug)]
pub(in crate::sim) struct Victims<T>(SmallVec<[T; 16]>);

// Deriving this would ask the same of `T`.
impl<T> Default for Victims<T> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<T: PartialEq> Victims<T> {
    /// Returns false if it was a victim already.
    pub fn add(&mut self, victim: T) -> bool {
        let is_new = !self.0.contains(&victim);
        if is_new {
            self.0.push(victim);
        }
        is_new
    }
}
