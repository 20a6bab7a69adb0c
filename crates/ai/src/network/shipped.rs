//! The networks that are built into the library, each unpacked when it is first asked for.

use super::weights::Network;
use crate::symmetry::landscape;
#[cfg(feature = "shipped")]
use std::sync::{Arc, OnceLock};
use twenty48_rules::{Fours, Size};

impl Network {
    /// Whether a network is shipped for such games: 3x3, 3x4, 4x3, 4x4 or 5x5, with the usual odds.
    pub fn is_shipped_for(size: Size, fours: Fours) -> bool {
        let size = landscape(size);
        fours == Fours::CLASSIC
            && matches!((size.rows(), size.columns()), (3, 3 | 4) | (4, 4) | (5, 5))
    }
}

#[cfg(feature = "shipped")]
const FILES: [&[u8]; 4] = [
    include_bytes!("../../weights/full.bin"),
    twenty48_weights::FOR_3X3,
    twenty48_weights::FOR_3X4,
    twenty48_weights::FOR_5X5,
];

#[cfg(feature = "shipped")]
impl Network {
    /// Changes whenever a built-in network does.
    pub const SHIPPED_CHECKSUM: u32 = super::format::checksum(&FILES);

    /// The built-in network for the classic game: 4x4, with the usual odds.
    pub fn shipped() -> Arc<Self> {
        unpack(0)
    }

    /// The built-in network for such games, if [there is one](Self::is_shipped_for).
    pub fn shipped_for(size: Size, fours: Fours) -> Option<Arc<Self>> {
        let index = [16, 9, 12, 25].iter().position(|&cells| cells == size.cells());
        index.filter(|_| Self::is_shipped_for(size, fours)).map(unpack)
    }
}

#[cfg(feature = "shipped")]
fn unpack(index: usize) -> Arc<Network> {
    static UNPACKED: [OnceLock<Arc<Network>>; 4] = [const { OnceLock::new() }; 4];
    let read = || Network::from_bytes(FILES[index]).expect("the shipped weights are sound").into();
    Arc::clone(UNPACKED[index].get_or_init(read))
}
