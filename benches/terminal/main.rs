//! How fast and how light the terminal game is, measured on the real binary in a pseudo-terminal.
//!
//! `cargo bench --bench terminal [-- PEER]`, where PEER is the path of another terminal 2048 that
//! takes arrow keys, to measure in the same run.

#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../tests/terminal/pty.rs"]
mod pty;

#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../tests/terminal/support.rs"]
mod support;

#[cfg(unix)]
mod measure;

fn main() {
    #[cfg(unix)]
    measure::all(std::env::args().skip(1).find(|argument| !argument.starts_with('-')));
}
