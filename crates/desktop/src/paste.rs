//! Finds the files that a pasted text names. A terminal pastes the paths of files dropped on it.

use percent_encoding::percent_decode_str;
use std::path::PathBuf;

/// The paths may be a line each, quoted or escaped as for a shell, or `file://` addresses.
pub fn paths(text: &str) -> Option<Vec<PathBuf>> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim().trim_matches(['\'', '"']));
    // A backslash escapes nothing on Windows.
    let words = || shlex::split(&text.replace('\\', if cfg!(windows) { "/" } else { "\\" }));
    existing(lines.filter(|line| !line.is_empty())).or_else(|| existing(words()?.iter()))
}

fn existing(names: impl Iterator<Item = impl AsRef<str>>) -> Option<Vec<PathBuf>> {
    // A board's text has the words `/` and `.`, which also name folders.
    let is_there = |path: &PathBuf| path.file_name().is_some() && path.exists();
    let paths: Option<Vec<_>> = names.map(|name| path(name.as_ref()).filter(is_there)).collect();
    paths.filter(|paths| !paths.is_empty())
}

fn path(name: &str) -> Option<PathBuf> {
    let Some(address) = name.strip_prefix("file://") else { return Some(name.into()) };
    // On Windows the drive's letter follows the slash.
    let path = &address[address.find('/')? + usize::from(cfg!(windows))..];
    Some(percent_decode_str(path).decode_utf8().ok()?.as_ref().into())
}
