//! Reads files and lines, never past a limit.

use crate::now;
use encoding_rs::{Encoding, UTF_8};
use std::fs::File;
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;
use twenty48_app::imports::BatchFile;
use twenty48_app::{Language, Word};
use twenty48_games::import::{self, ImportError};
use walkdir::{DirEntry, WalkDir};

pub const MAX_LINE_BYTES: usize = 64 << 10;

/// A line of more than [`MAX_LINE_BYTES`].
pub struct TooLong;

/// All of `file`, or an error if it is longer than `limit`.
pub fn bytes(file: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit {
        return Ok(bytes);
    }
    let (count, unit) = if limit < 1 << 20 { (limit >> 10, "KiB") } else { (limit >> 20, "MiB") };
    Err(io::Error::new(ErrorKind::FileTooLarge, format!("it may be at most {count} {unit}")))
}

pub fn text(file: impl Read, limit: usize) -> io::Result<String> {
    bytes(file, limit).map(|bytes| decode(&bytes))
}

/// The text of a file to import. No more is read than shows that it is past the limit for its kind.
pub fn game(mut file: impl Read) -> io::Result<Result<String, ImportError>> {
    let mut bytes = Vec::new();
    file.by_ref().take(import::MAX_POSITION_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let start = decode(&bytes);
    let limit = import::max_bytes(&start);
    // Reading again after the end would make a terminal wait for a second Ctrl-D.
    if bytes.len() > import::MAX_POSITION_BYTES {
        file.take((limit + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    }
    if bytes.len() > limit {
        return Ok(Err(ImportError::of_oversized(&start)));
    }
    bytes.shrink_to_fit();
    let encoding = Encoding::for_label(import::encoding(&start).as_bytes()).unwrap_or(UTF_8);
    Ok(Ok(encoding.decode(&bytes).0.into_owned()))
}

/// Why a file or folder could not be read, for a screen.
pub fn cause(error: &io::Error, language: Language) -> &'static str {
    match error.kind() {
        ErrorKind::NotFound => language.error_no_such_file(),
        ErrorKind::PermissionDenied => language.error_no_permission(),
        _ => language.error_unreadable(),
    }
}

/// A file that is to be imported with others.
pub struct Listed {
    pub path: PathBuf,
    /// In seconds since 1970.
    pub date: i64,
    pub is_in_folder: bool,
}

impl Listed {
    /// Reads it, as number `index` of `count` files.
    pub fn read(&self, index: usize, count: usize, language: Language) -> BatchFile {
        let text = match self.path.to_str() {
            Some("-") => game(io::stdin()),
            _ => File::open(&self.path).and_then(game),
        };
        let text = text
            .unwrap_or_else(|error| Err(ImportError::Unreadable(cause(&error, language).into())));
        let Self { date, is_in_folder, .. } = *self;
        BatchFile { index, count, name: self.path.display().to_string(), date, is_in_folder, text }
    }
}

/// `paths`, with each folder replaced by the files in and under it that are not hidden, in the
/// order of [`import::order`].
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<Listed>, Word> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries =
        paths.iter().flat_map(|path| WalkDir::new(path).into_iter().filter_entry(is_shown));
    // What cannot be listed is kept, so that reading it fails and names it. A pipe would never end.
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) if entry.depth() == 0 => {
            Some((entry.into_path(), false)).filter(|it| !it.0.is_dir())
        }
        Ok(entry) => Some((entry.into_path(), true)).filter(|it| it.0.is_file()),
        Err(error) => error.path().map(|path| (path.into(), false)),
    });
    let files: Vec<(PathBuf, bool)> = files.take(import::MAX_FILES + 1).collect();
    if files.len() > import::MAX_FILES {
        return Err(Language::web_too_many_files);
    } else if files.is_empty() {
        return Err(Language::error_empty_folder);
    }
    let now = now().unix_millis;
    let dated = |(path, _): &(PathBuf, bool)| {
        let changed = path.metadata().and_then(|it| it.modified()).ok();
        let since_1970 = changed.and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        (path.display().to_string(), since_1970.map_or(now, |it| it.as_millis() as i64))
    };
    let listed = |(index, date): (usize, i64)| {
        let (path, is_in_folder) = files[index].clone();
        Listed { path, date, is_in_folder }
    };
    Ok(import::order(&Vec::from_iter(files.iter().map(dated)), now)
        .into_iter()
        .map(listed)
        .collect())
}

/// Each line with its end. One that is too long is reported before its rest is waited for.
pub fn lines(
    mut input: impl BufRead,
) -> impl Iterator<Item = io::Result<Result<Vec<u8>, TooLong>>> {
    let mut is_too_long = false;
    let mut next = move || {
        if is_too_long {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        is_too_long = length > MAX_LINE_BYTES && !line.ends_with(b"\n");
        Ok((length > 0).then_some(if is_too_long { Err(TooLong) } else { Ok(line) }))
    };
    std::iter::from_fn(move || next().transpose())
}

/// UTF-8, or the UTF-16 that Windows PowerShell and Notepad write, less any byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_board_ends_at_the_first_end_of_input() {
        /// As a terminal does, it gives more after Ctrl-D.
        struct Terminal(Vec<&'static str>);
        impl Read for Terminal {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.pop().unwrap_or_default().as_bytes().read(buffer)
            }
        }
        let typed = game(Terminal(vec!["later", "", "2 4/8 0"])).unwrap();
        assert_eq!(typed.ok().as_deref(), Some("2 4/8 0"));
    }
}
