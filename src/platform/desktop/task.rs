//! Work that goes on beside the frames.

use std::thread::JoinHandle;

/// The result of a future that is bound to this thread. Here it is waited for at once; a page has to go on without it.
pub struct Awaited<T>(Option<T>);

impl<T: 'static> Awaited<T> {
    pub fn start(future: impl Future<Output = T> + 'static) -> Self {
        Self(Some(pollster::block_on(future)))
    }

    /// Gives the result once, as soon as there is one.
    pub fn take(&mut self) -> Option<T> {
        self.0.take()
    }
}

/// Work on a thread of its own. Dropping the task lets the work run on, and discards its result.
pub struct Task<T>(JoinHandle<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(std::thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits for the result. It is `None` if the work panicked.
    pub fn wait(self) -> Option<T> {
        self.0.join().ok()
    }
}
