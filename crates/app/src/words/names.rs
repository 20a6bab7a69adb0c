//! The names of directions, modes and rules.

use crate::clock::{date_of_day, duration};
use crate::{Language, ModeName};
use twenty48_coach::Habit;
use twenty48_games::fair_goal;
use twenty48_games::stats::{Contest, Summary};
use twenty48_rules::{Board, Direction, Fours, Mode, Rules, Size, Tile};

impl Language {
    /// As it stands inside a sentence.
    pub fn direction(self, direction: Direction) -> &'static str {
        [self.up(), self.down(), self.left(), self.right()][direction as usize]
    }

    pub fn direction_label(self, direction: Direction) -> &'static str {
        [self.up_label(), self.down_label(), self.left_label(), self.right_label()]
            [direction as usize]
    }

    pub fn best_move(self, direction: Direction) -> &'static str {
        [self.best_is_up(), self.best_is_down(), self.best_is_left(), self.best_is_right()]
            [direction as usize]
    }

    pub fn habit(self, habit: Habit) -> &'static str {
        match habit {
            Habit::LeavingTheCorner => self.habit_corner(),
            Habit::MissingMerges => self.habit_merges(),
            Habit::TrappingTiles => self.habit_trapping(),
            Habit::BreakingTheOrder => self.habit_order(),
            Habit::RiskingTheEnd => self.habit_risk(),
            Habit::WrongDirection => self.habit_direction(),
            Habit::NoCorner => self.habit_no_corner(),
        }
    }

    /// What a screen reader says for one cell: its row, column and tile.
    pub(crate) fn cell(self, board: &Board, cell: usize) -> String {
        let columns = board.size().columns();
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        match board.cells()[cell] {
            tile if tile.is_empty() => self.empty_cell(row, column),
            tile => self.tile_cell(row, column, tile),
        }
    }

    pub(crate) fn mode_name(self, mode: ModeName) -> &'static str {
        [self.classic(), self.sprint(), self.blitz(), self.daily()][mode as usize]
    }

    /// The mode and size, and whatever else differs from the usual.
    pub fn rules(self, rules: Rules) -> String {
        self.describe(rules.mode(), rules.size(), None, rules.fours())
    }

    pub fn summary_rules(self, game: &Summary) -> String {
        match game.practice {
            Some(_) => {
                format!("{} · {} · {}", self.practice(), game.size, self.with_goal(game.goal))
            }
            None => self.describe(game.mode, game.size, Some(game.goal), game.fours),
        }
    }

    /// What a best list shows of a game: the time of a sprint, or else the score.
    pub fn best_result(self, game: &Summary) -> String {
        if game.mode == Mode::Sprint {
            self.race_time(game.millis)
        } else {
            self.number(game.score)
        }
    }

    pub fn contest(self, contest: Contest) -> String {
        let rules = self.describe(contest.mode, contest.size, contest.goal, contest.fours);
        if contest.assisted { format!("{rules} · {}", self.assisted()) } else { rules }
    }

    fn describe(self, mode: Mode, size: Size, goal: Option<Tile>, fours: Fours) -> String {
        let name = self.mode_name(ModeName::of(mode));
        let mut parts = match mode {
            Mode::Daily { day: 0 } => return name.into(),
            Mode::Daily { day } => return format!("{name} {}", date_of_day(day)),
            Mode::Blitz { seconds } => {
                vec![format!("{name} {}", duration(u64::from(seconds) * 1000))]
            }
            _ => vec![name.into()],
        };
        parts.push(size.to_string());
        parts.extend(goal.filter(|&goal| goal != fair_goal(size)).map(|goal| self.with_goal(goal)));
        parts.extend((fours != Fours::CLASSIC).then(|| self.with_fours(fours)));
        parts.join(" · ")
    }

    /// Why a game is not among the ordinary best scores.
    pub fn standing(self, assisted: bool, imported: bool) -> Option<&'static str> {
        if imported { Some(self.from_elsewhere()) } else { assisted.then(|| self.assisted()) }
    }

    pub fn progress(self, game: &Summary) -> &'static str {
        match (game.won, game.over) {
            (false, false) => self.unfinished(),
            (true, false) => self.won_unfinished(),
            (true, true) => self.won(),
            (false, true) => self.finished(),
        }
    }
}
