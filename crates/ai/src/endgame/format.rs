//! The endgame file, which `docs/endgame.md` describes.

use super::{Endgame, steering::WEIGHTS};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const MAGIC: &[u8; 8] = b"2048end1";
/// The most that a file may unpack to.
const MAX_BODY: usize = 32 << 20;

/// The bytes are not a whole endgame file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not an endgame file, or it is damaged or cut short")]
pub struct EndgameError;

impl Endgame {
    /// Reads an endgame file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, EndgameError> {
        let stream = bytes.strip_prefix(MAGIC).ok_or(EndgameError)?;
        let body = decompress_to_vec_zlib_with_limit(stream, MAX_BODY).map_err(|_| EndgameError)?;
        let (steering, entries) = body.split_at_checked(2 * WEIGHTS).ok_or(EndgameError)?;
        let steering = from_planes(steering).map(i16::from_le_bytes).collect();
        Ok(Self { steering, entries: from_planes(entries).map(u64::from_le_bytes).collect() })
    }
}

/// The file for these steering weights, in `STEPS_PER_UNIT`, and these keys with their chances.
pub fn encode(steering: &[i16], chances: &[(u64, u16)]) -> Vec<u8> {
    let mut entries: Vec<_> = chances.iter().map(|&(key, it)| key << 16 | u64::from(it)).collect();
    entries.sort_unstable();
    let steering = to_planes(steering.iter().map(|weight| weight.to_le_bytes()));
    let body: Vec<_> =
        steering.chain(to_planes(entries.iter().map(|it| it.to_le_bytes()))).collect();
    [&MAGIC[..], &compress_to_vec_zlib(&body, 9)].concat()
}

/// The first byte of every number, then the second, and so on. Sorted numbers then compress well.
fn to_planes<const N: usize>(
    numbers: impl Iterator<Item = [u8; N]> + Clone,
) -> impl Iterator<Item = u8> {
    (0..N).flat_map(move |plane| numbers.clone().map(move |number| number[plane]))
}

fn from_planes<const N: usize>(bytes: &[u8]) -> impl Iterator<Item = [u8; N]> {
    let count = bytes.len() / N;
    (0..count).map(move |place| std::array::from_fn(|plane| bytes[plane * count + place]))
}
