//! The real `twenty48` binary, driven through its arguments and pipes.

mod hint;
mod simulate;
mod solve;
mod support;
mod train;
mod engine;
mod history;
mod imports;
mod manual;
mod review;
