//! What the record and the choices file share: versioned JSON, and values that JSON lacks.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The file's contents, or `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path, latest: u64, max_bytes: u64) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let about = match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        about => about?,
    };
    ensure!(about.is_file(), "it is not an ordinary file");
    ensure!(about.len() <= max_bytes, "larger than the limit of {} MiB", max_bytes >> 20);
    let bytes = fs::read(path)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "it is not UTF-8 text");
    let Versioned { version } = serde_json::from_str(&text)?;
    ensure!(
        (1..=latest).contains(&version),
        "it is version {version}, and this squarecrop reads up to version {latest}"
    );
    Ok(Some(serde_json::from_str(&text)?))
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A path is written as text, or as the system's own units if it is not Unicode.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPath {
    Text(PathBuf),
    Raw(OsString),
}

impl StoredPath {
    fn of(path: &Path) -> StoredPath {
        match path.to_str() {
            Some(_) => StoredPath::Text(path.into()),
            None => StoredPath::Raw(path.into()),
        }
    }

    fn into_path(self) -> PathBuf {
        match self {
            StoredPath::Text(path) => path,
            StoredPath::Raw(raw) => raw.into(),
        }
    }
}

pub mod path {
    use super::*;

    pub fn serialize<S: Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
        StoredPath::of(path).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<PathBuf, D::Error> {
        StoredPath::deserialize(from).map(StoredPath::into_path)
    }
}

pub mod optional_path {
    use super::*;

    pub fn serialize<S: Serializer>(path: &Option<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
        path.as_deref().map(StoredPath::of).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<PathBuf>, D::Error> {
        Ok(Option::deserialize(from)?.map(StoredPath::into_path))
    }
}

pub mod paths {
    use std::collections::BTreeSet;

    use super::*;

    pub fn serialize<S: Serializer>(paths: &BTreeSet<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(paths.iter().map(|path| StoredPath::of(path)))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<BTreeSet<PathBuf>, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().map(StoredPath::into_path).collect())
    }
}

pub mod day {
    use jiff::civil::Date;
    use serde::de::Error;

    use super::*;

    pub fn serialize<S: Serializer>(day: &Option<Date>, to: S) -> Result<S::Ok, S::Error> {
        day.map(|day| day.to_string()).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Date>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
    }
}
