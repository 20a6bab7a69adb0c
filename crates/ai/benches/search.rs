//! The speed of the search, with the shipped networks, over a fixed set of games.
//!
//! `cargo bench -p twenty48-ai --bench search`

use std::{error::Error, time::Instant};
use twenty48_ai::{Budget, Knowledge, Search};
use twenty48_rules::{Board, Fours, Seed};

/// Each board is played on for `MOVES` moves.
const STARTS: [(&str, Budget); 6] = [
    ("2 0 0 0 / 0 0 0 0 / 0 0 2 0 / 0 0 0 0", Budget::Depth(3)),
    ("8192 2048 1024 512 / 16 32 64 128 / 8 4 0 0 / 2 0 0 0", Budget::Depth(4)),
    ("16384 8192 4096 2048 / 8 64 256 1024 / 4 2 0 0 / 2 0 0 0", Budget::Nodes(50_000)),
    ("65536 16384 4096 1024 / 8 32 128 512 / 2 4 0 0 / 0 0 0 0", Budget::Nodes(50_000)),
    ("64 16 4 0 0 / 2 0 0 0 0 / 0 0 0 0 0", Budget::Nodes(10_000)),
    ("512 64 8 2 0 / 16 4 0 0 0 / 2 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0", Budget::Nodes(10_000)),
];
const MOVES: u32 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let (seed, fours) = (Seed::from_text("speed"), Fours::default());
    for (text, budget) in STARTS {
        let mut board: Board = text.parse()?;
        let mut search = Search::from(Knowledge::shipped(board.size(), fours));
        let (start, mut nodes) = (Instant::now(), 0);
        for number in 0..MOVES {
            let advice = search.advise(&board, fours, budget);
            nodes += advice.nodes();
            let Some((after, _)) = advice.best().and_then(|best| board.slide(best)) else { break };
            let spawn = seed.spawn(number, &after, fours);
            board = spawn.and_then(|spawn| after.with_spawn(spawn)).ok_or("a slide leaves room")?;
        }
        let rate = nodes as f64 / start.elapsed().as_secs_f64() / 1e6;
        println!(
            "{} {:<14}{nodes:>10} nodes, {rate:>5.1}M a second",
            board.size(),
            format!("{budget:?}")
        );
    }
    Ok(())
}
