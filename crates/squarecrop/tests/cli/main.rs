//! Tests of the real binary. The ignored ones need `../shared` or other programs.

mod desk;
mod hub;
mod photos;

mod batch;
mod book;
mod broken;
mod choices;
mod colour;
mod command_line;
mod copies;
mod edited;
mod formats;
mod framing;
mod hard;
mod model;
mod names;
mod pdf;
mod print;
mod random_runs;
mod real_photos;
mod review;
mod sheet;
#[cfg(unix)]
mod stopping;
