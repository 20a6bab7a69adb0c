//! The state machine, driven as a front end drives it.

mod coach;
mod looks;
mod modes;
mod monkey;
mod pages;
mod play;
mod saving;
mod table;
