//! Weights in training, on disk: a header line of JSON, then every entry, little-endian.

use super::{Tuples, Weights};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use twenty48_ai::layout::Layout;
use twenty48_rules::{Fours, Size};

const VERSION: u32 = 1;
const MAX_HEADER: u64 = 4096;
const ENTRIES_AT_ONCE: usize = 1 << 14;

#[derive(Deserialize, Serialize)]
struct Header {
    twenty48_checkpoint: u32,
    moves: u64,
    tuples: Vec<Vec<u8>>,
    #[serde(default)]
    size: Size,
    #[serde(default)]
    fours: Fours,
    #[serde(default)]
    inherited: u64,
}

impl Weights {
    /// Writes a checkpoint.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let tuples = self.layout.tuples().map(<[u8]>::to_vec).collect();
        let Self { moves, fours, inherited, .. } = *self;
        let header = Header {
            twenty48_checkpoint: VERSION,
            moves,
            tuples,
            size: self.size(),
            fours,
            inherited,
        };
        replace_file(path, |file| {
            serde_json::to_writer(&mut *file, &header)?;
            writeln!(file)?;
            self.entries.chunks(ENTRIES_AT_ONCE).try_for_each(|entries| {
                let bytes: Vec<_> = entries.iter().map(|entry| entry.to_le_bytes()).collect();
                file.write_all(bytes.as_flattened())
            })
        })
    }

    /// Reads a checkpoint.
    pub fn load(path: &Path) -> io::Result<Self> {
        let invalid = |problem: &str| io::Error::new(ErrorKind::InvalidData, problem);
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        let mut file = BufReader::new(file);
        let mut line = Vec::new();
        file.by_ref().take(MAX_HEADER).read_until(b'\n', &mut line)?;
        let header: Header = serde_json::from_slice(&line)
            .map_err(|_| invalid("this is not a training checkpoint"))?;
        if header.twenty48_checkpoint != VERSION {
            return Err(invalid("the checkpoint is from a newer release"));
        }
        let layout = Layout::new(header.size, &header.tuples)
            .filter(|layout| length == (line.len() + 4 * layout.weights()) as u64)
            .ok_or_else(|| invalid("the checkpoint is damaged or cut short"))?;
        let Header { moves, fours, inherited, .. } = header;
        let mut weights = Self { moves, inherited, ..Self::new(Tuples(layout), fours) };
        let mut buffer = vec![[0; 4]; ENTRIES_AT_ONCE];
        for entries in weights.entries.chunks_mut(ENTRIES_AT_ONCE) {
            file.read_exact(buffer[..entries.len()].as_flattened_mut())?;
            for (entry, &bytes) in entries.iter_mut().zip(&buffer) {
                *entry = i32::from_le_bytes(bytes);
            }
        }
        Ok(weights)
    }
}

/// Writes a file beside `path`, and moves it there only once it is whole and on disk.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let mut file = File::create(&partial)?;
    write(&mut file)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(fs::remove_file(&partial)))?;
    fs::rename(partial, path)
}
