//! What became of one photo. The summary, the contact sheet and the review page all read these.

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
    TooSmall,
    OwnFile,
    Failed(String),
    /// A failure that every later photo would share.
    DiskFull(String),
}

pub struct Outcome {
    pub input: PathBuf,
    pub status: Status,
    pub square: Option<(PathBuf, Framing)>,
    /// An earlier run's square of a photo that is now a duplicate or left out.
    pub removed: Option<PathBuf>,
    /// A JPEG, since a batch keeps thousands.
    pub thumbnail: Option<Vec<u8>>,
}

impl Outcome {
    pub fn new(input: impl Into<PathBuf>, status: Status) -> Outcome {
        Outcome { input: input.into(), status, square: None, removed: None, thumbnail: None }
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
