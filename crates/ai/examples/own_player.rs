//! A player of your own, against the built-in greedy one on the same thousand games.
//!
//! `cargo run --release -p twenty48-ai --example own_player`

use twenty48_ai::{Greedy, Player, play_out};
use twenty48_rules::{Board, Direction, Fours, Game, Refusal, Rules, Seed};

/// Keeps as many cells empty as it can.
struct Tidy;

impl Player for Tidy {
    fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
        board.legal().max_by_key(|&way| board.slide(way).map(|(to, _)| to.empty_cells().count()))
    }
}

fn mean_score(player: &mut impl Player) -> Result<u64, Refusal> {
    let mut total = 0;
    for index in 0..1000 {
        let mut game = Game::new(Rules::default(), Seed::from_text("example").nth(index));
        play_out(player, &mut game)?;
        total += game.score();
    }
    Ok(total / 1000)
}

fn main() -> Result<(), Refusal> {
    println!("tidy {}, greedy {}", mean_score(&mut Tidy)?, mean_score(&mut Greedy)?);
    Ok(())
}
