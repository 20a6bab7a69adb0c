//! The real `twenty48` binary, driven through its arguments and pipes.

mod backups;
mod boards;
mod engine;
mod folders;
mod hint;
mod history;
mod imports;
mod languages;
mod manual;
mod review;
mod simulate;
mod solve;
mod study;
mod support;
mod train;
