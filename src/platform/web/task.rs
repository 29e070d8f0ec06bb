//! Work that would go on beside the frames. Threads would need special headers from the site's host, so there are none.

use std::cell::Cell;
use std::rc::Rc;

pub struct Awaited<T>(Rc<Cell<Option<T>>>);

impl<T: 'static> Awaited<T> {
    pub fn start(future: impl Future<Output = T> + 'static) -> Self {
        let result = Rc::new(Cell::new(None));
        let slot = Rc::clone(&result);
        wasm_bindgen_futures::spawn_local(async move { slot.set(Some(future.await)) });
        Self(result)
    }

    pub fn take(&mut self) -> Option<T> {
        self.0.take()
    }
}

/// The work is done at once.
pub struct Task<T>(T);

impl<T> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn wait(self) -> Option<T> {
        Some(self.0)
    }
}
