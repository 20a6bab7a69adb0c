//! Where the program keeps its files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("TWENTY48_HOME").filter(|path| !path.is_empty()).map(PathBuf::from)
}

pub fn data_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(dirs::data_local_dir()?.join("twenty48")))
}

/// Saves `text` for the player in the first folder that takes it, since the store's own may be
/// full or read-only. Gives its place, or why the first folder failed.
pub fn export(name: &str, text: &str) -> Result<String, String> {
    let mut first_failure = None;
    let folders = [chosen_home(), dirs::download_dir(), dirs::home_dir(), Some(PathBuf::new())];
    for folder in folders.into_iter().flatten() {
        match write_new(&folder, Path::new(name), text) {
            Ok(path) => return Ok(path.display().to_string()),
            Err(error) => first_failure.get_or_insert(format!("{}: {error}", folder.display())),
        };
    }
    Err(first_failure.unwrap_or_default())
}

/// Writes `name`, or `name-2` and so on: an earlier file is never replaced.
fn write_new(folder: &Path, name: &Path, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let stem = name.file_stem().unwrap_or_default().display();
    let numbered = (2..).map(|copy| {
        Path::new(&format!("{stem}-{copy}")).with_extension(name.extension().unwrap_or_default())
    });
    for path in [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)) {
        let written = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => {
                let mut file = file?;
                file.write_all(text.as_bytes()).and_then(|()| file.sync_all())
            }
        };
        if written.is_err() {
            let _ = fs::remove_file(&path);
        }
        return written.map(|()| path);
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_never_replaces_an_earlier_file() {
        let folder = tempfile::tempdir().unwrap();
        for text in ["first", "second"] {
            write_new(folder.path(), Path::new("game.txt"), text).unwrap();
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("game.txt"), read("game-2.txt")], ["first", "second"]);
    }
}
