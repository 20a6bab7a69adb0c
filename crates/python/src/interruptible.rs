//! Long work that leaves Python's other threads running, and answers Ctrl-C.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// The handle by which the work talks to the Python thread that waits for it.
pub struct Caller<T> {
    has_left: Arc<AtomicBool>,
    sender: mpsc::Sender<Message<T>>,
}

enum Message<T> {
    Warning(String),
    Done(T),
}

impl<T> Caller<T> {
    /// Whether nobody waits for the result any more.
    pub fn has_left(&self) -> bool {
        self.has_left.load(Relaxed)
    }

    /// Writes to Python's logger `twenty48`.
    pub fn warn(&self, text: String) {
        drop(self.sender.send(Message::Warning(text)));
    }
}

/// Runs `work` on a thread of its own, while this one listens for signals. If one raises, this
/// returns at once, and `work` should give up.
pub fn run<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Caller<T>) -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    let has_left = Arc::new(AtomicBool::new(false));
    let caller = Caller { has_left: Arc::clone(&has_left), sender };
    thread::Builder::new().spawn(move || drop(caller.sender.send(Message::Done(work(&caller)))))?;
    wait(py, &mut receiver).inspect_err(|_| has_left.store(true, Relaxed))
}

/// The receiver is `&mut` because `detach` needs `Send`, which a shared reference to it is not.
fn wait<T: Send>(py: Python, receiver: &mut mpsc::Receiver<Message<T>>) -> PyResult<T> {
    loop {
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(Message::Done(result)) => return Ok(result),
            Ok(Message::Warning(text)) => {
                let logger = py.import("logging")?.call_method1("getLogger", ("twenty48",))?;
                logger.call_method1("warning", (text,))?;
            }
            Err(mpsc::RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("twenty48 failed: see the message above"));
            }
        }
    }
}
