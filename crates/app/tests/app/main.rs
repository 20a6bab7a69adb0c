//! The state machine, driven as a front end drives it.

mod analysis;
mod backups;
mod coach;
mod daily;
mod deleting;
mod drills;
mod elsewhere;
mod helped;
mod importing;
mod lessons;
mod looks;
mod modes;
mod monkey;
mod other_boards;
mod pages;
mod play;
mod pointers;
mod practice;
mod saving;
mod schedule;
mod seeds;
mod table;
mod targets;
mod totals;
mod watching;
mod words;
