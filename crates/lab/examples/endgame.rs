//! Makes the endgame file, in a few minutes and 5 GB of memory. The same command gives the same file.
//!
//! `cargo run --release -p twenty48-lab --example endgame -- crates/endgame/endgame.bin`

use std::{error::Error, fs, time::Instant};
use twenty48_ai::Network;
use twenty48_ai::endgame::{block::GOAL, encode};
use twenty48_lab::endgame::{Solved, Steering, prune, train_steering};

const STEERING_MOVES: u64 = 60_000_000;
const ENTRIES: usize = 2_500_000;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let start = Instant::now();
    let solved = Solved::new(GOAL);
    eprintln!("{:.0?}: solved", start.elapsed());
    let Steering { weights, entries } =
        train_steering(&solved, &Network::shipped(), STEERING_MOVES);
    eprintln!("{:.0?}: trained, and found {} entries", start.elapsed(), entries.len());
    let file = encode(&weights, &prune(&solved, &entries, ENTRIES));
    eprintln!("{:.0?}: pruned to {} bytes", start.elapsed(), file.len());
    Ok(fs::write(path, file)?)
}
