//! Plays one game by the best-known rule of thumb, and prints its last board and record size.
//!
//! `cargo run -p twenty48-rules --example corner -- SEED`

use twenty48_rules::Direction::{Down, Left, Right, Up};
use twenty48_rules::{Game, Rules, Seed};

fn main() {
    let seed = Seed::from_text(&std::env::args().nth(1).unwrap_or_else(|| "hello".into()));
    let mut game = Game::new(Rules::default(), seed);

    // Keep the big tiles in the bottom left corner. A refused move leaves the game as it was.
    while [Down, Left, Right, Up].into_iter().any(|direction| game.play(direction).is_ok()) {}

    println!("{:#}\n{} points in {} moves", game.board(), game.score(), game.moves());
    println!("Its record is {} bytes.", game.to_string().len());
}
