//! Errors in a player's words.

use crate::lessons::LessonId;
use crate::options::OptionsError;
use crate::{Language, clock};
use std::fmt;
use twenty48_games::backup::{self, BackupError};
use twenty48_games::import::{self, GnomeError, ImportError, JsonError, VerseError, VerseFault};
use twenty48_rules::{Invalid, Place, Problem, RecordError, Refusal, Rules, Tile};

impl Language {
    /// The words for an error about a board, a game or a link, if it is one.
    pub fn explain(self, error: &(dyn std::error::Error + 'static)) -> Option<String> {
        (error.downcast_ref().map(|it| self.record_error(it)))
            .or_else(|| error.downcast_ref().map(|it| self.options_error(it)))
            .or_else(|| error.downcast_ref().map(|it| self.invalid(it)))
    }

    pub fn import_error(self, error: &ImportError) -> String {
        match error {
            ImportError::Unreadable(cause) => cause.clone(),
            ImportError::Empty => self.error_empty().into(),
            ImportError::TooLarge => {
                self.error_too_large(import::MAX_BYTES >> 20, import::MAX_POSITION_BYTES >> 20)
            }
            ImportError::Workbook => self.error_workbook().into(),
            ImportError::Binary => self.error_not_saved_game().into(),
            ImportError::Backup(error) => self.backup_error(*error),
            ImportError::NotOneGame => self.error_is_backup().into(),
            ImportError::CutOff => self.error_cut_off().into(),
            ImportError::Record(error) => self.record_error(error),
            ImportError::Verse(error) => self.error_in_verse(&self.verse_error(error)),
            ImportError::Json(error) => self.error_in_json(&self.json_error(error)),
            ImportError::Gnome(GnomeError::NoScore) => self.error_in_gnome(self.error_no_score()),
            ImportError::Gnome(GnomeError::Rules(it)) => self.error_in_gnome(&self.invalid(it)),
            ImportError::Board(invalid) | ImportError::Start(invalid) => self.invalid(invalid),
        }
    }

    pub fn backup_error(self, error: BackupError) -> String {
        match error {
            BackupError::CutOff => self.error_backup_cut_off().into(),
            BackupError::Newer => self.error_backup_newer().into(),
            BackupError::Damaged => self.error_backup_damaged().into(),
            BackupError::TooLarge => self.error_backup_too_large(backup::MAX_BYTES >> 20),
        }
    }

    fn verse_error(self, error: &VerseError) -> String {
        let problem = match &error.fault {
            VerseFault::CutOff => self.error_file_cut_off().into(),
            VerseFault::NotDigit(text) => self.error_not_digit(&text.to_string()),
            VerseFault::NotNewTile => self.error_not_new_tile().into(),
            &VerseFault::OffBoard { row, column } => self.error_off_board(row, column),
            VerseFault::Rules(invalid) => self.invalid(invalid),
        };
        self.placed(error.at_move.map(Place::Move), problem)
    }

    fn json_error(self, error: &JsonError) -> String {
        match error {
            JsonError::CutOff => self.error_file_cut_off().into(),
            &JsonError::Syntax { line, column } => self.error_json_syntax(line, column),
            &JsonError::WrongValue { line, column } => self.error_json_value(line, column),
            JsonError::NoBoard => self.error_json_no_board().into(),
            &JsonError::UnevenColumn(column) => self.error_uneven_column(column),
            JsonError::Record(error) => self.record_error(error),
            JsonError::Rules(invalid) => self.invalid(invalid),
        }
    }

    pub(crate) fn record_error(self, error: &RecordError) -> String {
        self.error_at_line(error.line(), &self.invalid(error.cause()))
    }

    pub(crate) fn link_error(self, error: &OptionsError) -> String {
        self.bad_link(&self.options_error(error))
    }

    fn options_error(self, error: &OptionsError) -> String {
        match error {
            OptionsError::Rules(invalid) => self.invalid(invalid),
            OptionsError::NotMode(text) => self.error_not_mode(&text.to_string()),
            OptionsError::NotSeconds(text) => self.error_blitz_length(&text.to_string()),
            OptionsError::NotTarget(text) => self.error_not_target(&text.to_string()),
            OptionsError::NotLesson(text) => {
                self.error_not_lesson(&text.to_string(), &LessonId::names())
            }
            OptionsError::NotDate(text) => self.error_not_date(&text.to_string()),
            OptionsError::LinkTooLong(bytes) => self.error_link_too_long(*bytes),
            OptionsError::DailyWithRules => self.error_daily_with_rules().into(),
            OptionsError::SecondsWithoutBlitz => self.error_seconds_without_blitz().into(),
            OptionsError::DateWithoutDaily => self.error_date_without_daily().into(),
            OptionsError::WrongSize { size, board } => {
                self.error_wrong_size(&board.to_string(), &size.to_string())
            }
            OptionsError::DateToCome(day) => self.error_date_to_come(&clock::date_of_day(day.0)),
        }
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
            Problem::NotPowerOfTwo(value) => self.error_not_tile(&value.to_string()),
            Problem::TileTooLarge(value) => {
                self.error_tile_too_large(&value.to_string(), Tile::MAX)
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
            Problem::Refused(Refusal::SpawnMisplaced) => self.error_cell_taken().into(),
            Problem::Refused(Refusal::SpawnUnseeded) | Problem::WrongOpening => {
                self.error_unseeded().into()
            }
            Problem::Refused(Refusal::Time) => self.error_time().into(),
            &Problem::Refused(Refusal::Blocked(way)) => self.error_blocked(self.direction(way)),
            &Problem::Refused(refusal) => self.refusal(refusal),
            Problem::NotBoard(_) | Problem::BlankBoard => self.error_not_a_game().into(),
            Problem::BoardTooLong => self.error_board_too_long().into(),
            Problem::BlankEdge => self.error_blank_edge().into(),
            Problem::TwoBoards => self.error_two_boards().into(),
            &Problem::NotSquare(cells) => self.error_not_square(cells),
            &Problem::CodeLength(digits) => self.error_code_length(digits),
            Problem::MoveLimit(_) => self.error_move_limit(Rules::MAX_MOVES),
            Problem::ScoreTooLarge(most) => self.error_score_too_large(*most),
            Problem::NotMode(text) => self.error_not_mode(&text.to_string()),
            Problem::RecordTooLong => self.import_error(&ImportError::TooLarge),
            Problem::WrongField { line, field } => self.error_wrong_field(&line.to_string(), field),
            Problem::NotNumber(text) => self.error_not_number(&text.to_string()),
            Problem::NotStart(text) | Problem::NotEvent(text) | Problem::AfterEnd(text) => {
                self.error_out_of_place(&text.to_string())
            }
            Problem::WrongSize { found, stated } => self.error_wrong_size(found, stated),
            &Problem::WrongCount { stated, found } => self.error_wrong_count(stated, found),
        };
        self.placed(invalid.place(), problem)
    }

    fn placed(self, place: Option<Place>, problem: String) -> String {
        match place {
            Some(Place::Cell { row, column }) => self.error_at_cell(row, column, &problem),
            Some(Place::Move(number)) => self.error_at_move(number, &problem),
            None => problem,
        }
    }
}

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.options_error(self))
    }
}
