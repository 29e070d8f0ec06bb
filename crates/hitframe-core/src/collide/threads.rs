//! Shares work among threads, if the `rayon` feature is on.

use std::sync::Mutex;

/// Does `work` on each item, on up to so many threads, of which the caller's is one.
#[cfg(feature = "rayon")]
pub fn for_each<T>(threads: usize, mut items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    /// The caller waits this many turns of a loop for the others, which is some tens of microseconds, before it sleeps.
    /// Waking it again would take about as long as a large pass saves.
    const MAX_SPINS: usize = 2000;
    /// A thread needs this many more to tell the scope that it has finished.
    const LAST_SPINS: usize = 10;

    if threads == 1 {
        return items.for_each(work);
    }
    // The caller keeps the first item, so that from call to call it works on what its own cache holds.
    let own = items.next();
    let (queue, busy) = (Queue::new(items), AtomicUsize::new(threads));
    let take_items = || {
        while let Some(item) = queue.next() {
            work(item);
        }
        busy.fetch_sub(1, Relaxed);
    };
    rayon::in_place_scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|_| take_items());
        }
        own.into_iter().for_each(&work);
        take_items();
        let while_busy = (0..MAX_SPINS).take_while(|_| busy.load(Relaxed) > 0);
        while_busy.chain(0..LAST_SPINS).for_each(|_| std::hint::spin_loop());
    });
}

#[cfg(not(feature = "rayon"))]
pub fn for_each<T>(_: usize, items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    items.for_each(work);
}

/// Hands out items to whichever thread asks next.
pub struct Queue<I>(Mutex<I>);

impl<I: Iterator> Queue<I> {
    pub fn new(items: I) -> Self {
        Self(Mutex::new(items))
    }

    pub fn next(&self) -> Option<I::Item> {
        self.0.lock().ok()?.next()
    }

    pub fn next_back(&self) -> Option<I::Item>
    where
        I: DoubleEndedIterator,
    {
        self.0.lock().ok()?.next_back()
    }
}
