//! Reads a weights file that the command line names.

use anyhow::Context;
use std::{fs::File, path::Path, sync::Arc};
use twenty48_ai::Network;
use twenty48_desktop::input;
use twenty48_rules::Seed;

const MAX_BYTES: usize = 64 << 20;

/// The network, and a checksum that tells shards with other weights apart.
pub fn read(path: &Path) -> anyhow::Result<(Arc<Network>, String)> {
    let read = || {
        let bytes = input::bytes(File::open(path)?, MAX_BYTES)?;
        let checksum = bytes.iter().fold(Seed::from_bits(0), |sum, &byte| sum.nth(byte.into()));
        anyhow::Ok((Arc::new(Network::from_bytes(&bytes)?), checksum.to_string()))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
