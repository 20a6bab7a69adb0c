//! What a player can see on one board: corners, pairs, neighbours and tiles that are shut in.

use twenty48_rules::{Board, Direction, Size, Tile};

/// Below this exponent (32), where a tile stands does not matter yet.
pub const LARGE: u8 = 5;

/// The cells that hold `tile`.
pub fn cells_of(board: &Board, tile: Tile) -> impl Iterator<Item = usize> {
    (0..board.size().cells()).filter(move |&cell| board.cells()[cell] == tile)
}

/// On how many sides, from 0 to 2, a cell touches the edge of the board.
fn edges(size: Size, cell: usize) -> usize {
    4 - neighbours(size, cell).count()
}

/// The most edges that any tile of this value touches.
fn edges_of(board: &Board, tile: Tile) -> usize {
    cells_of(board, tile).map(|cell| edges(board.size(), cell)).max().unwrap_or(0)
}

/// Whether a largest tile is in a corner.
pub fn is_cornered(board: &Board) -> bool {
    edges_of(board, board.top()) == 2
}

/// The cells above and below, and those to the left and right.
fn sides(size: Size, cell: usize) -> [[Option<usize>; 2]; 2] {
    let (columns, column) = (size.columns(), cell % size.columns());
    let below = (cell + columns < size.cells()).then_some(cell + columns);
    let (left, right) =
        ((column > 0).then(|| cell - 1), (column + 1 < columns).then_some(cell + 1));
    [[cell.checked_sub(columns), below], [left, right]]
}

pub fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    sides(size, cell).into_iter().flatten().flatten()
}

/// Two cells side by side that hold these tiles.
pub fn touching(board: &Board, tile: Tile, other: Tile) -> Option<[usize; 2]> {
    cells_of(board, tile).find_map(|cell| {
        let beside = neighbours(board.size(), cell).find(|&beside| board.cells()[beside] == other);
        Some([cell, beside?])
    })
}

/// The cells of each two tiles that a slide merges, and the cell where they meet.
pub fn merges(board: &Board, direction: Direction) -> Vec<([usize; 2], usize)> {
    let travels = board.travels(direction);
    let pairs = travels.windows(2).filter(|pair| pair[0].to == pair[1].to);
    pairs.map(|pair| ([pair[0].from, pair[1].from], pair[0].to)).collect()
}

/// The cells of each two tiles that one move or another would merge.
pub fn ready_pairs(board: &Board) -> impl Iterator<Item = [usize; 2]> {
    [Direction::Up, Direction::Left].into_iter().flat_map(|way| merges(board, way)).map(|it| it.0)
}

/// Whether `wall` is at least four times `tile`.
fn towers_over(wall: Tile, tile: Tile) -> bool {
    wall.exponent() >= tile.exponent() + 2
}

/// Whether every neighbour of `cell` is at least four times `tile`.
pub fn is_walled(board: &Board, cell: usize, tile: Tile) -> bool {
    neighbours(board.size(), cell).all(|beside| towers_over(board.cells()[beside], tile))
}

pub fn is_shut_in(board: &Board, cell: usize) -> bool {
    !board.cells()[cell].is_empty() && is_walled(board, cell, board.cells()[cell])
}

/// Each tile that lies between two of at least four times its value, with the cells of those two.
pub fn wedges(board: &Board) -> impl Iterator<Item = [usize; 3]> {
    let cells = board.cells();
    (0..cells.len()).filter(|&cell| !cells[cell].is_empty()).flat_map(move |cell| {
        let flanks = sides(board.size(), cell).into_iter();
        let flanks = flanks.filter_map(move |[first, second]| Some([cell, first?, second?]));
        flanks.filter(move |it| it[1..].iter().all(|&wall| towers_over(cells[wall], cells[cell])))
    })
}

/// The tiles, the largest first.
pub fn descending(board: &Board) -> Vec<Tile> {
    let mut tiles = board.cells().to_vec();
    tiles.sort_unstable_by(|a, b| b.cmp(a));
    tiles
}
