//! Files that are imported together, for the screens and the command line alike.

use crate::{Language, LaunchOptions};
use twenty48_games::backup::{self, Backup};
use twenty48_games::import::{self, ImportError};
use twenty48_rules::{Game, Seed};

/// One of several files. They come in the order of [`import::order`].
#[derive(Clone, Debug)]
pub struct BatchFile {
    pub index: usize,
    pub count: usize,
    pub name: String,
    /// The date for its game, in seconds since 1970.
    pub date: i64,
    /// Whether it was found in a folder, and not chosen itself.
    pub is_in_folder: bool,
    pub text: Result<String, ImportError>,
}

/// What a file turns out to hold.
pub enum Imported {
    Game(Box<Game>),
    Backup(Backup),
    /// A file in a folder that is no game, and is passed over.
    Other,
    /// It is refused, for this cause.
    Failed(String),
}

impl BatchFile {
    /// `seed` deals the later tiles of a game that brings no seed of its own.
    pub fn read(&self, seed: Seed, today: u16, language: Language) -> Imported {
        let refused = |error: &ImportError| match self.is_in_folder && error.is_no_game() {
            true => Imported::Other,
            false => Imported::Failed(language.import_error(error)),
        };
        let text = match &self.text {
            Ok(text) if self.is_in_folder && import::is_stray_word(text) => return Imported::Other,
            Ok(text) => text,
            Err(error) => return refused(error),
        };
        if let Some(backup) = read_backup(text) {
            return backup.map_or_else(|error| refused(&error), Imported::Backup);
        }
        match LaunchOptions::shared_game(text, today, seed) {
            Some(Ok(game)) => Imported::Game(Box::new(game)),
            Some(Err(error)) => Imported::Failed(language.link_error(&error)),
            None => match import::read(text, seed) {
                Ok(game) => Imported::Game(Box::new(game)),
                Err(error) => refused(&error),
            },
        }
    }
}

/// `None` if the text is no backup.
pub fn read_backup(text: &str) -> Option<Result<Backup, ImportError>> {
    let text = import::unwrapped(text);
    backup::is_backup(text).then(|| Backup::read(text).map_err(ImportError::Backup))
}
