//! Long work that leaves Python's other threads running, and answers Ctrl-C.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Runs `work` on a thread of its own, since only Python's main thread hears signals. When one
/// raises, this returns at once and sets the flag that tells `work` to give up.
pub fn run<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    let abandoned = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&abandoned);
    thread::Builder::new().spawn(move || drop(sender.send(work(&flag))))?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(result) => return Ok(result),
            Err(mpsc::RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| abandoned.store(true, Relaxed))?;
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("twenty48 failed: see the message above"));
            }
        }
    }
}
