//! Errors in a player's words. They are shorter than the command line's, which name every detail.

use crate::import::{self, ImportError};
use crate::options::OptionsError;
use crate::{Language, clock};
use twenty48_rules::{Invalid, Place, Problem, RecordError, Refusal};

impl Language {
    pub(crate) fn import_error(self, error: &ImportError) -> String {
        match error {
            ImportError::Empty => self.error_empty().into(),
            ImportError::TooLarge => self.error_too_large(import::MAX_BYTES >> 20),
            ImportError::Record(error) => self.record_error(error),
            ImportError::Verse(_) => self.error_verse().into(),
            ImportError::Json(_) => self.error_json().into(),
            ImportError::Gnome(_) => self.error_gnome().into(),
            ImportError::Board(invalid) if is_far_from_a_board(invalid) => {
                self.error_not_a_game().into()
            }
            ImportError::Board(invalid) | ImportError::Start(invalid) => self.invalid(invalid),
        }
    }

    pub(crate) fn record_error(self, error: &RecordError) -> String {
        self.error_at_line(error.line(), &self.invalid(error.cause()))
    }

    pub(crate) fn link_error(self, error: &OptionsError) -> String {
        self.bad_link(&match error {
            OptionsError::Rules(invalid) => self.invalid(invalid),
            OptionsError::NotMode(text) => self.error_not_mode(&text.to_string()),
            OptionsError::NotSeconds(text) => self.error_blitz_length(&text.to_string()),
            OptionsError::NotDate(text) => self.error_not_date(&text.to_string()),
            OptionsError::LinkTooLong(bytes) => self.error_link_too_long(*bytes),
            OptionsError::DailyWithRules => self.error_daily_with_rules().into(),
            OptionsError::SecondsWithoutBlitz => self.error_seconds_without_blitz().into(),
            OptionsError::DateWithoutDaily => self.error_date_without_daily().into(),
            OptionsError::WrongSize { .. } => self.error_wrong_size().into(),
            OptionsError::DateToCome(day) => self.error_date_to_come(&clock::date_of_day(day.0)),
        })
    }

    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Blocked(way) => self.blocked(self.direction(way)),
            Refusal::NothingToUndo => self.nothing_to_undo().into(),
            Refusal::NothingToRedo => self.nothing_to_redo().into(),
            Refusal::LogFull => self.log_full().into(),
            _ => self.is_over().into(),
        }
    }

    fn invalid(self, invalid: &Invalid) -> String {
        let problem = match invalid.problem() {
            Problem::NotPowerOfTwo(value) | Problem::TileTooLarge(value) => {
                self.error_not_tile(&value.to_string())
            }
            Problem::NotTile(text) => self.error_not_tile(&text.to_string()),
            Problem::NotSize(text) => self.error_not_size(&text.to_string()),
            &Problem::SizeOutOfRange { rows, columns } => self.error_size_range(rows, columns),
            &Problem::Brackets { row } => self.error_brackets(row),
            &Problem::BlankCell { row } => self.error_blank_cell(row),
            &Problem::UnevenRow { row, cells, first } => self.error_uneven_row(row, cells, first),
            Problem::SeedLength(_) => self.error_seed_length().into(),
            Problem::NotPercentage(text) => self.error_not_percentage(&text.to_string()),
            Problem::GoalTooSmall(_) => self.error_goal_too_small().into(),
            Problem::BlitzLength(seconds) => self.error_blitz_length(&seconds.to_string()),
            Problem::NoTile => self.error_no_tile().into(),
            Problem::Version { .. } => self.error_newer_record().into(),
            Problem::CutOff => self.error_cut_off().into(),
            Problem::Refused(_) => self.error_illegal_move().into(),
            Problem::NotBoard(_) | Problem::BlankBoard => self.error_not_a_game().into(),
            _ => self.error_damaged_record().into(),
        };
        match invalid.place() {
            Some(Place::Cell { row, column }) => self.error_at_cell(row, column, &problem),
            _ => problem,
        }
    }
}

/// Whether the text went wrong at once, so that naming a row or a cell would only mislead.
fn is_far_from_a_board(invalid: &Invalid) -> bool {
    match invalid.problem() {
        Problem::NotTile(_) => invalid.place() == Some(Place::Cell { row: 1, column: 1 }),
        Problem::NotBoard(_) | Problem::BlankBoard | Problem::BoardTooLong => true,
        _ => false,
    }
}
