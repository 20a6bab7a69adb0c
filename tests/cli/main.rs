//! The real `twenty48` binary, driven through its arguments and pipes.

mod simulate;
mod solve;
mod support;
