use crate::Tile;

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
    for from in 0..line.len() {
        let tile = std::mem::take(&mut line[from]);
        if tile.is_empty() {
            continue;
        }
        if tile.merges_with(open) {
            let merged = Tile(tile.0 + 1);
            line[placed - 1] = merged;
            gained += merged.value();
            open = Tile::EMPTY;
        } else {
            line[placed] = tile;
            placed += 1;
            open = tile;
        }
        report(from, placed - 1);
    }
    gained
}
