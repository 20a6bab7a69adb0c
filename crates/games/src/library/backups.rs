//! Makes and restores backups, while the player plays on.

use super::{BackupJob, Library, Notice};
use crate::backup::Backup;
use crate::storage::{Contents, Key, Outcome, Request, StoredGame, Value};

impl Library {
    /// Ends in [`Notice::BackedUp`] or [`Notice::NotBackedUp`]. While one is being made, asking
    /// again does nothing.
    pub fn back_up(&mut self) {
        if !self.backup_jobs.iter().any(|job| matches!(job, BackupJob::Make)) {
            self.queue(BackupJob::Make);
        }
    }

    /// Ends in [`Notice::Restored`] or [`Notice::NotRestored`].
    pub fn restore(&mut self, backup: Backup) {
        self.queue(BackupJob::Restore(backup, None));
    }

    pub(super) fn contents_read(&mut self, value: Result<Value, String>) -> Option<Notice> {
        let contents = match value {
            Ok(Value::Everything(contents)) => Ok(contents),
            other => Err(other.err().unwrap_or_default()),
        };
        let notice = match (self.backup_jobs.front_mut()?, contents) {
            (BackupJob::Make, Ok(contents)) => Notice::BackedUp(
                Backup::new(self.with_unsaved(contents), self.unix_seconds).write(),
            ),
            (BackupJob::Make, Err(cause)) => Notice::NotBackedUp(cause),
            (BackupJob::Restore(backup, result), Ok(contents)) => {
                let (batch, restored) = backup.merge(&contents);
                *result = Some(restored);
                self.requests.push(Request::Merge(batch));
                return None;
            }
            (BackupJob::Restore(..), Err(cause)) => Notice::NotRestored(cause),
        };
        self.finish_job();
        Some(notice)
    }

    pub(super) fn merged(&mut self, outcome: Outcome) -> Option<Notice> {
        let notice = match (self.backup_jobs.front_mut()?, outcome) {
            (BackupJob::Restore(_, result), Outcome::Stored) => Notice::Restored(result.take()?),
            (_, Outcome::Failed(cause)) => Notice::NotRestored(cause),
            // A game has changed since the store was read, so the merge is worked out again.
            _ => {
                self.requests.push(Request::Read(Key::Everything));
                return None;
            }
        };
        self.requests.extend([Key::Summaries, Key::Notes].map(Request::Read));
        self.finish_job();
        Some(notice)
    }

    fn queue(&mut self, job: BackupJob) {
        self.backup_jobs.push_back(job);
        self.requests
            .extend((self.backup_jobs.len() == 1).then_some(Request::Read(Key::Everything)));
    }

    fn finish_job(&mut self) {
        self.backup_jobs.pop_front();
        self.requests.extend(self.backup_jobs.front().map(|_| Request::Read(Key::Everything)));
    }

    /// A backup also has the moves that the store has refused.
    fn with_unsaved(&self, mut contents: Contents) -> Contents {
        for ledger in self.in_memory().filter(|ledger| ledger.has_unsaved_play()) {
            contents.games.retain(|game| game.id != ledger.id());
            contents.games.push(StoredGame::new(
                ledger.id(),
                ledger.game(),
                ledger.summary().to_json(),
            ));
        }
        contents
    }
}
