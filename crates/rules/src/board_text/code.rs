//! A board as one exponent a cell, such as `0000000000120123`: alone, or in a 2048verse link.

use crate::{Board, Problem, Size};

const LINK: &str = "2048verse.com/p/";
/// A code does not state its size, so the size follows from its length.
const SIZES: [(usize, usize); 4] = [(4, 4), (3, 4), (3, 3), (2, 4)];
/// Endgame tables pad a small board to 4x4 with walls of `f`.
const WALLED: [&str; 3] = ["...f...f...fffff", "............ffff", "ffff........ffff"];
/// A code outside a link may use digits only up to `h`, the largest tile on 4x4. With more letters,
/// ordinary words would be read as boards.
const BARE_RADIX: u32 = 18;
const LINK_RADIX: u32 = 31;

/// `None` if the text is not meant as a code.
pub fn read(text: &str) -> Option<Result<Board, Problem>> {
    let text = text.to_ascii_lowercase();
    let links = text.split(LINK).skip(1);
    let links: Vec<_> =
        links.filter_map(|it| it.split(|c: char| !c.is_alphanumeric()).next()).collect();
    let words = text.split_whitespace().map(|word| word.trim_matches(['"', '\'']));
    let words: Vec<_> = words.map(|word| word.strip_prefix("0x").unwrap_or(word)).collect();
    let is_code = |word: &str, shortest| {
        word.len() >= shortest && word.chars().all(|digit| digit.is_digit(BARE_RADIX))
    };
    match (&links[..], &words[..]) {
        ([code], _) => Some(board(code)),
        // Among a spreadsheet's tabs, a shorter number is one large tile.
        ([], [code]) => {
            is_code(code, if text.contains('\t') { 12 } else { 8 }).then(|| board(code))
        }
        ([], _) if !words.iter().all(|word| is_code(word, Size::CLASSIC.cells())) => None,
        _ => Some(Err(Problem::TwoBoards)),
    }
}

fn board(code: &str) -> Result<Board, Problem> {
    let code = WALLED.iter().find_map(|walls| inside(walls, code)).unwrap_or(code.into());
    let exponent = |(at, digit): (usize, char)| {
        let unknown = || Problem::NotTile(code[at..][..digit.len_utf8()].into());
        digit.to_digit(LINK_RADIX).map(|exponent| exponent as u8).ok_or_else(unknown)
    };
    let exponents: Vec<u8> = code.char_indices().map(exponent).collect::<Result<_, _>>()?;
    let mut sizes = SIZES.iter().filter_map(|&(rows, columns)| Size::new(rows, columns).ok());
    let board = sizes.find_map(|size| Board::from_exponents(size, &exponents));
    board.ok_or(Problem::CodeLength(exponents.len()))
}

/// The digits inside `walls`, if the code has just those walls. A small board cannot make an `f`,
/// so any other `f` means that all of them are tiles of a 4x4.
fn inside(walls: &str, code: &str) -> Option<String> {
    let fits = |(wall, digit)| if wall == 'f' { digit == 'f' } else { digit < 'f' };
    let is_walled = code.len() == walls.len() && walls.chars().zip(code.chars()).all(fits);
    is_walled.then(|| code.replace('f', ""))
}
