//! The compact boards that networks read, for the search and the trainer.

mod compact;
mod packed;
mod wide;

pub use compact::Grid;
pub(crate) use compact::hash;
pub use packed::{Packed, PackedGrid};
pub use wide::WideGrid;

#[cfg(test)]
mod tests {
    use super::*;
    use twenty48_rules::{Board, Direction, Size};

    fn check_against_the_rules<G: Grid>(size: &str) {
        let (size, mut random) = (size.parse::<Size>().unwrap(), fastrand::Rng::with_seed(1));
        let grid = G::new(size);
        for round in (0..13).cycle().take(10_000) {
            let cells: Vec<_> = (0..size.cells()).map(|_| random.u8(0..=2 + round)).collect();
            let board = Board::from_exponents(size, &cells).unwrap();
            let start = grid.pack(&board).unwrap();
            let slid = Direction::ALL.map(|way| board.slide(way).map_or(board, |(after, _)| after));
            assert!(grid.slides(start) == slid.map(|after| grid.pack(&after).unwrap()), "{board}");
            assert_eq!(grid.empty(start).count_ones() as usize, board.empty_cells().count());
            assert_eq!((G::sum(start), G::top(start)), (board.sum(), board.top().exponent()));
        }
    }

    #[test]
    fn compact_boards_slide_as_the_rules_say() {
        ["4x4", "3x4", "3x3", "2x4"].into_iter().for_each(check_against_the_rules::<PackedGrid>);
        ["5x5", "3x5"].into_iter().for_each(check_against_the_rules::<WideGrid>);
    }
}
