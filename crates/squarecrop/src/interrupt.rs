//! Ctrl-C. The first lets the work in hand finish, and the second ends the run at once.

use std::process;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub const EXIT_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Until this is called, or if it fails, Ctrl-C just ends the run.
pub fn handle(announce: impl Fn() + Send + 'static) {
    let _ = ctrlc::set_handler(move || {
        if INTERRUPTED.swap(true, Relaxed) {
            process::exit(EXIT_STATUS.into());
        }
        announce();
    });
}

pub fn happened() -> bool {
    INTERRUPTED.load(Relaxed)
}
