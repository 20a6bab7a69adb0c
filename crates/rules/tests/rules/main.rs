//! The rules, through their public interface.

mod boards;
mod frozen;
mod games;
mod properties;
mod records;
mod slides;
mod spawns;

use fastrand::Rng;
use twenty48_rules::{Board, Game, Position, Rules, Seed, Size};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn game_from(text: &str, rules: Rules) -> Game {
    Game::from_position(rules, Seed::from_text("test"), Position { board: board(text), score: 0 })
        .unwrap()
}

fn any_size(random: &mut Rng) -> Size {
    let most = if random.bool() { 4 } else { 16 };
    Size::new(random.usize(2..=most), random.usize(2..=most)).unwrap()
}

/// Its tiles lie close together in value, so that merges are common.
fn any_board(random: &mut Rng) -> Board {
    let (size, lowest, gaps) = (any_size(random), random.u8(1..=27), random.u8(0..4));
    let mut exponent = || if random.u8(0..4) < gaps { 0 } else { lowest + random.u8(0..4) };
    let exponents: Vec<u8> = (0..size.cells()).map(|_| exponent()).collect();
    Board::from_exponents(size, &exponents).unwrap()
}
