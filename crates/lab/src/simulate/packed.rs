//! A game of the AI at depth 1 on 4x4, played on a packed board for as long as one can hold it.

use twenty48_ai::OnePly;
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_rules::{Board, Direction, Rules, Seed, Size, Tile};

/// Below this tile sum, no move makes a tile that is too large to pack.
const MAX_SUM: u64 = 65_536;

/// A game that is being played.
pub(super) struct Playing {
    pub board: Board,
    pub score: u64,
    pub moves: u32,
}

/// Plays `game` as the plain rules would, until it ends or its tiles are too large to pack.
pub(super) fn play(
    rules: Rules,
    until: Option<Tile>,
    mut player: OnePly,
    seed: Seed,
    game: &mut Playing,
    mut moved: impl FnMut(Direction),
) {
    let (grid, mut sum) = (PackedGrid::new(Size::CLASSIC), game.board.sum());
    let Some(start) = grid.pack(&game.board).filter(|_| sum < MAX_SUM) else { return };
    let (mut board, mut fours) = (start, 0);
    let until = until.unwrap_or(Tile::MAX);
    while game.moves < rules.move_limit()
        && sum < MAX_SUM
        && (sum < until.value() || PackedGrid::top(board) < until.exponent())
        && let Some((direction, after)) = player.choose(board)
    {
        // The cell and the tile are drawn as in `Seed::spawn`.
        let (draw, mut empty) = (seed.draw(game.moves + 2), grid.empty(after));
        for _ in 0..((draw >> 16) * empty.count_ones()) >> 16 {
            empty &= empty - 1;
        }
        let is_four = ((draw & 0xffff) * 100) >> 16 < rules.fours().percent().into();
        let tile = if is_four { Tile::FOUR } else { Tile::TWO };
        board = PackedGrid::with_tile(after, empty.trailing_zeros(), tile);
        (sum, fours) = (sum + tile.value(), fours + u64::from(is_four));
        game.moves += 1;
        moved(direction);
    }
    game.score += points_to_make(board) - points_to_make(start) - 4 * fours;
    let exponents: Vec<_> = PackedGrid::exponents(board).collect();
    game.board = Board::from_exponents(Size::CLASSIC, &exponents).expect("sixteen small numbers");
}

/// The points that merging 2s into these tiles scores.
fn points_to_make(board: Packed) -> u64 {
    PackedGrid::exponents(board).map(|it| u64::from(it.saturating_sub(1)) << it).sum()
}
