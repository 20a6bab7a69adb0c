//! What became of one photo. The summary and the contact sheet read these.

use std::path::PathBuf;

use crate::framing::Framing;

#[derive(Clone, PartialEq, Eq)]
pub enum Status {
    Written,
    WouldWrite,
    AlreadyDone,
    /// Its square was changed by another program, and is kept. Holds how that is known.
    Edited(&'static str),
    /// A copy of this better photo.
    Duplicate(PathBuf),
    LeftOut,
    /// Its sidecar says that it is in the bin.
    Deleted,
    /// The photo was filtered out by its date or its star rating.
    NotSelected,
    TooSmall,
    OwnFile,
    Failed(String),
    /// A failure that every later photo would share.
    DiskFull(String),
}

#[derive(Clone)]
pub struct Outcome {
    pub input: PathBuf,
    pub status: Status,
    pub square: Option<(PathBuf, Framing)>,
    /// A JPEG, since a batch keeps thousands.
    pub thumbnail: Option<Vec<u8>>,
}

impl Outcome {
    pub fn new(input: impl Into<PathBuf>, status: Status) -> Outcome {
        Outcome { input: input.into(), status, square: None, thumbnail: None }
    }

    pub fn framing(&self) -> Option<Framing> {
        self.square.as_ref().map(|(_, framing)| *framing)
    }

    pub fn error(&self) -> Option<&str> {
        match &self.status {
            Status::Failed(error) | Status::DiskFull(error) => Some(error),
            _ => None,
        }
    }
}
