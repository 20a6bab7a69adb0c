//! The networks that are built into the library, each unpacked when it is first asked for.

use super::Network;
use crate::Knowledge;
use std::sync::{Arc, OnceLock};
use twenty48_rules::{Fours, Size};

impl Network {
    /// The built-in network for the classic game: 4x4, with the usual odds.
    pub fn shipped() -> Arc<Self> {
        static UNPACKED: OnceLock<Arc<Network>> = OnceLock::new();
        unpack(&UNPACKED, include_bytes!("../../weights/full.bin"))
    }

    /// The built-in network for such games, if [there is one](Knowledge::is_trained_for).
    pub fn shipped_for(size: Size, fours: Fours) -> Option<Arc<Self>> {
        static UNPACKED: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];
        Knowledge::is_trained_for(size, fours).then(|| match size.cells() {
            9 => unpack(&UNPACKED[0], twenty48_weights::FOR_3X3),
            12 => unpack(&UNPACKED[1], twenty48_weights::FOR_3X4),
            25 => unpack(&UNPACKED[2], twenty48_weights::FOR_5X5),
            _ => Self::shipped(),
        })
    }
}

fn unpack(place: &OnceLock<Arc<Network>>, bytes: &[u8]) -> Arc<Network> {
    let read = || Arc::new(Network::from_bytes(bytes).expect("the shipped weights are sound"));
    Arc::clone(place.get_or_init(read))
}
