//! The shapes that a network reads.

use std::str::FromStr;
use twenty48_ai::internals::Layout;

const SHIPPED: &str =
    "0123,4567,0145,1256,569a,012456,456789,012345,234569,01259a,345678,134567,01489a";

/// A network's tuples. Each is written as a hex digit a cell, in reading order: `0123,012345`.
#[derive(Clone, Debug)]
pub struct Tuples(pub(super) Layout);

impl Default for Tuples {
    fn default() -> Self {
        SHIPPED.parse().expect("valid tuples")
    }
}

impl FromStr for Tuples {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = |digit: char| digit.to_digit(16).map_or(u8::MAX, |cell| cell as u8);
        let mut tuples: Vec<Vec<u8>> =
            text.split(',').map(|tuple| tuple.trim().chars().map(cell).collect()).collect();
        tuples.sort_by_key(Vec::len);
        Layout::new(&tuples).map(Self).ok_or(
            "give up to 16 tuples, at most 8 of them long, each 4 or 6 different cells from 0 to f",
        )
    }
}
