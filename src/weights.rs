//! Reads a weights file that the command line names.

use anyhow::Context;
use std::io::Read;
use std::{fs::File, path::Path, sync::Arc};
use twenty48_ai::{Network, NetworkError};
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

/// The network in `path`, or `None` if that is some other kind of file.
pub fn read_if_any(path: &Path) -> anyhow::Result<Option<Arc<Network>>> {
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(16).read_to_end(&mut start))
        .with_context(|| format!("cannot read {}", path.display()))?;
    match Network::from_bytes(&start) {
        Err(NetworkError::NotWeights) => Ok(None),
        _ => Ok(Some(read(path)?.0)),
    }
}
