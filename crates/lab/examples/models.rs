//! Trains the coach's models, and writes them into a folder. The same command gives the same files.
//!
//! `cargo run --release -p twenty48-lab --example models -- crates/coach/models [TARGET:MILLIONS...]`

use rayon::prelude::*;
use std::{error::Error, fs, path::Path};
use twenty48_coach::Target;
use twenty48_lab::model::{model_player, train};

/// The slowest first, so that the cores finish together.
const SHIPPED: [&str; 5] = ["8192:8", "2048:25", "512:40", "4096:12", "1024:20"];
const GAMES: u32 = 300;

fn make(folder: &Path, order: &str) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (target, millions) = order.split_once(':').ok_or("write TARGET:MILLIONS, as in 2048:50")?;
    let target: Target = target.parse()?;
    let bytes = train(target, millions.parse::<u64>()? * 1_000_000).to_bytes();
    fs::write(folder.join(format!("target-{target}.bin")), &bytes)?;
    let random = &mut fastrand::Rng::with_seed(1);
    let made = 100.0 * model_player(target).success(target.tile().exponent(), GAMES, random);
    println!("{target}: {} bytes; its player makes it in {made:.0}% of {GAMES} games", bytes.len());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, orders) = arguments.split_first().ok_or("name the folder to write to")?;
    let orders = if orders.is_empty() { &SHIPPED.map(String::from)[..] } else { orders };
    orders.iter().par_bridge().try_for_each(|order| make(Path::new(folder), order))
}
