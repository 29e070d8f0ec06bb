//! How a collider runs its passes. No option changes the hits.

use fearless_simd::Level;

use super::strategy::Strategy;

/// With fewer bullets, waking a thread takes about as long as it saves.
const BULLETS_A_THREAD: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub level: Level,
    /// A strategy for every scene. If there is none, each scene gets its fastest.
    pub strategy: Option<Strategy>,
    max_threads: usize,
    /// A pass has a thread for every so many bullets.
    bullets_a_thread: usize,
}

impl Options {
    pub fn new(level: Level) -> Self {
        Self { level, strategy: None, max_threads: 1, bullets_a_thread: BULLETS_A_THREAD }
    }

    #[cfg(feature = "rayon")]
    pub fn with_max_threads(self, threads: usize) -> Self {
        Self { max_threads: threads.max(1), ..self }
    }

    #[inline]
    pub fn threads_for(self, bullets: usize) -> usize {
        if self.max_threads == 1 { 1 } else { (bullets / self.bullets_a_thread).clamp(1, self.max_threads) }
    }

    /// Each strategy on every scene, on one thread and then on three however few the bullets are.
    pub fn variants(level: Level) -> [(&'static str, Self); 6] {
        let forced = |strategy, max_threads| Self { level, strategy: Some(strategy), max_threads, bullets_a_thread: 1 };
        [
            ("direct", forced(Strategy::Direct, 1)),
            ("list", forced(Strategy::List, 1)),
            ("grid", forced(Strategy::Grid, 1)),
            ("direct-threads", forced(Strategy::Direct, 3)),
            ("list-threads", forced(Strategy::List, 3)),
            ("grid-threads", forced(Strategy::Grid, 3)),
        ]
    }
}
