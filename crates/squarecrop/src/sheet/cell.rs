//! One photo's place on the sheet.

use crate::outcome::{Outcome, Status};
use crate::settings::Recipe;
use crate::text::{harmless, shown};

pub const THUMBNAIL_SIDE: u32 = 256;

/// Why a photo needs a look. The sheet is sorted by this.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Flagged,
    Failed,
    Small,
    None,
}

pub struct Cell<'a> {
    pub concern: Concern,
    pub name: String,
    pub note: String,
    pub thumbnail: Option<&'a [u8]>,
}

impl<'a> Cell<'a> {
    pub fn new(outcome: &'a Outcome, recipe: &Recipe) -> Cell<'a> {
        let framing = outcome.framing();
        let (concern, note) = if let Some(flag) = framing.and_then(|framing| framing.flag) {
            (Concern::Flagged, flag.explanation().to_owned())
        } else if let Some(error) = outcome.error() {
            (Concern::Failed, format!("failed: {}", harmless(error)))
        } else if let Some(note) = framing.and_then(|framing| framing.softness(recipe)) {
            (Concern::Small, note.explanation())
        } else if framing.is_some_and(|framing| framing.padded) {
            (Concern::Small, "padded".to_owned())
        } else if outcome.status == Status::TooSmall {
            (Concern::Small, "skipped as too small".to_owned())
        } else {
            (Concern::None, String::new())
        };
        Cell { concern, name: shown(&outcome.input), note, thumbnail: outcome.thumbnail.as_deref() }
    }
}
