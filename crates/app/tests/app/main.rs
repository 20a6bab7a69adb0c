//! The state machine, driven as a front end drives it.

mod coach;
mod daily;
mod deleting;
mod elsewhere;
mod looks;
mod modes;
mod monkey;
mod pages;
mod play;
mod pointers;
mod saving;
mod table;
mod totals;
mod words;
