//! Tests of the real binary. The ignored ones need `../shared` or other programs.

mod desk;
mod hub;
mod photos;

mod batch;
mod broken;
mod colour;
mod command_line;
mod formats;
mod framing;
mod model;
mod names;
mod real_photos;
mod sheet;
#[cfg(unix)]
mod stopping;
