use crate::Tile;
use std::hint::select_unpredictable;

/// Slides one line towards its start and returns the points gained. Every other slide, table and
/// kernel derives from this one.
///
/// `report(from, to)` is called for each tile, moved or not; two calls with one `to` are a merge.
///
/// ```
/// use twenty48_rules::{Tile, slide_line};
///
/// let mut line = [Tile::TWO, Tile::TWO, Tile::TWO];
/// assert_eq!(slide_line(&mut line, |_, _| {}), 4);
/// assert_eq!(line, [Tile::FOUR, Tile::TWO, Tile::EMPTY]);
/// ```
#[inline]
pub fn slide_line(line: &mut [Tile], mut report: impl FnMut(usize, usize)) -> u64 {
    let mut gained = 0;
    let mut placed = 0;
    // The last tile placed, unless it came from a merge: a tile merges once a move.
    let mut open = Tile::EMPTY;
    // Merges are hard to predict, so this selects between values instead of branching.
    for from in 0..line.len() {
        let tile = std::mem::take(&mut line[from]);
        let merges = tile.merges_with(open);
        let (to, result) = (placed - usize::from(merges), Tile(tile.0 + u8::from(merges)));
        line[to] = result;
        gained += select_unpredictable(merges, result.value(), 0);
        open = select_unpredictable(tile.is_empty(), open, tile);
        open = select_unpredictable(merges, Tile::EMPTY, open);
        placed = to + usize::from(!tile.is_empty());
        if !tile.is_empty() {
            report(from, to);
        }
    }
    gained
}
