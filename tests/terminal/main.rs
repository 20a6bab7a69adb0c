//! The real `twenty48` binary, played in a real pseudo-terminal.
#![cfg(unix)]

mod coach;
mod faults;
mod frozen;
mod kinds;
mod looks;
mod modes;
mod plain;
mod play;
mod pty;
mod restoring;
mod saving;
mod sound;
mod support;
