//! What a mover can run into.

use crate::geom::Rect;

/// Anything that a [`Mover`](super::Mover) can run into. A pair of them is both.
pub trait Obstacles {
    /// Visits every rectangle that overlaps `area`, and perhaps some that do not.
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect));
}

impl Obstacles for [Rect] {
    fn near(&self, _: Rect, visit: &mut dyn FnMut(Rect)) {
        self.iter().copied().for_each(visit);
    }
}

impl<const N: usize> Obstacles for [Rect; N] {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self[..].near(area, visit);
    }
}

impl<T: Obstacles + ?Sized> Obstacles for &T {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        T::near(self, area, visit);
    }
}

impl<T: Obstacles> Obstacles for Option<T> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.iter().for_each(|obstacles| obstacles.near(area, visit));
    }
}

impl<A: Obstacles, B: Obstacles> Obstacles for (A, B) {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.0.near(area, visit);
        self.1.near(area, visit);
    }
}
