//! Catches panics in libraries that parse arbitrary bytes, so that one file fails instead of the
//! batch.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{Result, anyhow};

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic in it into the error `cause`, with nothing printed unless
/// `RUST_BACKTRACE` is `full`.
pub fn contained<T>(work: impl FnOnce() -> Result<T>, cause: &'static str) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINED.get()
                || std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value == "full")
            {
                report(panic);
            }
        }));
    });
    let was_contained = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(was_contained);
    result.unwrap_or_else(|_| Err(anyhow!(cause)))
}

/// Takes the lock even if a contained panic has poisoned it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
