//! The reads that have been asked of the store, and their answers.

use super::Ledger;
use crate::storage::{Key, Request};
use std::collections::BTreeMap;

/// The store has been asked, and the action that needed it will be done again once it answers.
pub struct Waiting;

/// The result of a read, kept for the action that asked for it.
pub enum Found {
    /// There is no such thing, it could not be read, or it went straight into the library.
    Nothing,
    Game(Box<Ledger>),
    Review(String),
}

/// A key's entry is `None` from when it is asked for until it is answered.
#[derive(Default)]
pub struct Reads(BTreeMap<Key, Option<Found>>);

impl Reads {
    /// Asks for `key`, unless that has been done, and waits until it is answered.
    pub fn wait_for(&mut self, key: Key, requests: &mut Vec<Request>) -> Result<&Found, Waiting> {
        let ask = || {
            requests.push(Request::Read(key));
            None
        };
        self.0.entry(key).or_insert_with(ask).as_ref().ok_or(Waiting)
    }

    pub fn awaits(&self, key: Key) -> bool {
        matches!(self.0.get(&key), Some(None))
    }

    pub fn answer(&mut self, key: Key, found: Found) {
        self.0.insert(key, Some(found));
    }

    /// Keeps only the reads that are still awaited.
    pub fn drop_answers(&mut self) {
        self.0.retain(|_, answer| answer.is_none());
    }

    pub fn get(&self, key: Key) -> Option<&Found> {
        self.0.get(&key)?.as_ref()
    }

    pub fn take(&mut self, key: Key) -> Option<Found> {
        self.0.remove(&key)?
    }
}
