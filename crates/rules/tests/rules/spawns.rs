use crate::board;
use twenty48_rules::{Fours, Seed, Tile};

const DRAWS: u32 = 200_000;

/// Pearson's statistic for counts of (cell, is a four) against an even choice of cells.
fn chi_squared(percent: u8, draw: impl Fn(u32) -> (Seed, u32)) -> f64 {
    let board = board("2 0 0 4 / 0 8 0 0 / 0 0 2 2");
    let mut counts = [[0_u32; 2]; 12];
    for (seed, number) in (0..DRAWS).map(draw) {
        let spawn = seed.spawn(number, &board, Fours::new(percent).unwrap()).unwrap();
        assert!(board.cells()[spawn.cell()].is_empty());
        counts[spawn.cell()][usize::from(spawn.tile() == Tile::FOUR)] += 1;
    }
    let shares = [100 - percent, percent].map(|percent| f64::from(percent) / 100.0 / 7.0);
    let term = |(count, share): (u32, f64)| {
        let expected = share * f64::from(DRAWS);
        (f64::from(count) - expected).powi(2) / expected
    };
    board.empty_cells().flat_map(|cell| counts[cell].into_iter().zip(shares)).map(term).sum()
}

#[test]
fn cells_and_values_have_the_right_odds_along_a_game_and_across_games() {
    // With 13 degrees of freedom, chance passes this once in a thousand times.
    const LIMIT: f64 = 34.5;
    let seed = Seed::from_text("odds");
    for percent in [10, 50] {
        assert!(chi_squared(percent, |number| (seed, number)) < LIMIT);
        assert!(chi_squared(percent, |game| (seed.nth(game.into()), 2)) < LIMIT);
        assert!(chi_squared(percent, |game| (Seed::from_text(&game.to_string()), 0)) < LIMIT);
    }
}

#[test]
fn no_fours_and_all_fours_are_exact() {
    let board = board("0 0 / 0 0");
    for (percent, tile) in [(0, Tile::TWO), (100, Tile::FOUR)] {
        let spawn = |number| Seed::from_bits(1).spawn(number, &board, Fours::new(percent).unwrap());
        assert!((0..DRAWS).all(|number| spawn(number).unwrap().tile() == tile));
    }
}

#[test]
fn a_printed_seed_can_be_typed_back() {
    let seed = Seed::from_text("any text at all");
    assert_eq!(Seed::from_text(&seed.to_string()), seed);
}
