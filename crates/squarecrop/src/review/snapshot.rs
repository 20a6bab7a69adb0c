//! The open book as it was after the last run. The page is drawn from this.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::batch::{Book, PassedOver};
use crate::outcome::{Outcome, Status};
use crate::plan::{Plan, Verdict};
use crate::record::{Record, SquareFile};
use crate::settings::Options;
use crate::{batch, decode};

pub struct Snapshot {
    pub record: Record,
    pub options: Options,
    pub plan: Plan,
    pub problems: Problems,
    /// Where choices are written.
    pub choices_file: Option<PathBuf>,
}

/// What a search and its batch could not do.
#[derive(Clone, Default)]
pub struct Problems {
    /// The cause for each file, by its absolute path.
    pub failed: BTreeMap<PathBuf, String>,
    pub passed_over: PassedOver,
    pub is_disk_full: bool,
}

impl Problems {
    pub fn note(&mut self, outcome: &Outcome) {
        self.is_disk_full |= matches!(outcome.status, Status::DiskFull(_));
        if let Status::Failed(cause) = &outcome.status {
            self.failed.insert(batch::real_place(&outcome.input), cause.clone());
        }
    }
}

impl Snapshot {
    pub fn new(book: Book, plan: Plan, mut problems: Problems) -> Snapshot {
        problems.passed_over.missing = book.survey.passed_over.missing.clone();
        let choices_file = book.record.photos.first().map(|photo| book.choices_file(photo));
        Snapshot { record: book.record, options: book.options, plan, problems, choices_file }
    }

    pub fn after_batch(book: Book, plan: Plan, outcomes: &[Outcome]) -> Snapshot {
        let mut problems =
            Problems { passed_over: book.survey.passed_over.clone(), ..Problems::default() };
        outcomes.iter().for_each(|outcome| problems.note(outcome));
        Snapshot::new(book, plan, problems)
    }

    /// The square that the page shows for a photo.
    pub fn square(&self, photo: usize) -> Option<&SquareFile> {
        square(&self.record, &self.plan, photo)
    }
}

pub fn square<'a>(record: &'a Record, plan: &Plan, photo: usize) -> Option<&'a SquareFile> {
    let planned = &plan.photos[photo];
    Some(&record.squares[planned.square.filter(|_| planned.verdict == Verdict::Wanted)?])
}

/// Changes whenever the photo's picture, its square or its place in the book does. A change that
/// names an older version was made on a page that showed something else.
pub fn version(record: &Record, plan: &Plan, at: usize) -> u32 {
    let photo = &record.photos[at];
    let square = square(record, plan, at)
        .map(|it| (it.stamp.framing, it.stamp.picture, it.is_retouched.then_some(it.revision)));
    let state = (photo.picture, photo.facts.appearance, record.is_left_out(photo), square);
    decode::bytes_hash(&serde_json::to_vec(&state).unwrap_or_default()) as u32
}
