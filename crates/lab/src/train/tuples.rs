//! The shapes that a network reads.

use twenty48_ai::layout::Layout;
use twenty48_ai::symmetry::landscape;
use twenty48_rules::Size;

/// A network's tuples, on a board with no more rows than columns.
#[derive(Clone, Debug)]
pub struct Tuples(pub(super) Layout);

impl Tuples {
    /// The tuples of the shipped network for `size`.
    pub fn shipped(size: Size) -> Result<Self, String> {
        let text = match (landscape(size).rows(), landscape(size).columns()) {
            (3, 3) => "0134,012345,012346,012347,012358",
            (3, 4) => "0123,4567,0145,012345,012456,456789,014589,12569a,012458",
            (4, 4) => {
                "0123,4567,0145,1256,569a,012456,456789,012345,234569,01259a,345678,134567,01489a"
            }
            (5, 5) => "0123,5678,abcd,0156,1267,67bc,012567,123678,567abc",
            (_, 6..) => return Err(too_large(size)),
            _ => {
                return Err(format!(
                    "only 3x3, 3x4, 4x4 and 5x5 have tuples: give some for {size}"
                ));
            }
        };
        Self::parse(size, text)
    }

    /// Tuples written as a digit a cell, in reading order from 0 to 9 and then from a:
    /// `0123,012345`.
    pub fn parse(size: Size, text: &str) -> Result<Self, String> {
        let size = landscape(size);
        let last = char::from_digit(size.cells() as u32 - 1, 25).filter(|_| size.columns() <= 5);
        let last = last.ok_or_else(|| too_large(size))?;
        let cell = |digit: char| digit.to_digit(25).map_or(u8::MAX, |cell| cell as u8);
        let mut tuples: Vec<Vec<u8>> =
            text.split(',').map(|tuple| tuple.trim().chars().map(cell).collect()).collect();
        tuples.sort_by_key(Vec::len);
        Layout::new(size, &tuples).map(Self).ok_or(format!(
            "give up to 16 tuples, at most 8 of them long, each 4 or 6 different cells from 0 to {last}"
        ))
    }
}

fn too_large(size: Size) -> String {
    format!("a network reads boards of up to 5x5, not {size}")
}
