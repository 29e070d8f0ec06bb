//! Turns a panic in another crate's parser into an error.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use anyhow::{Context, Result};

/// Runs another crate's parser, which may panic on a file that is damaged in a way that its checks miss.
pub fn catch_panic<T>(parse: impl FnOnce() -> T) -> Result<T> {
    // The hook that prints a panic belongs to the whole process, so only one thread at a time may silence it.
    static HOOK_LOCK: Mutex<()> = Mutex::new(());
    let _guard = HOOK_LOCK.lock();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    panic::set_hook(hook);
    result.ok().context("it is damaged: a size or an index in it is out of range")
}
