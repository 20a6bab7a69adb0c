use crate::{Fours, Invalid, Problem, Seed, Size, Tile, limits};
use std::{fmt, str::FromStr};

/// Everything that ends a game or changes its score. The default is the classic game.
///
/// ```
/// use twenty48_rules::Rules;
///
/// let rules = Rules::default().with_size("3x5".parse()?).with_goal("512".parse()?)?;
/// assert_eq!(rules.size().cells(), 15);
/// # Ok::<(), twenty48_rules::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    size: Size,
    mode: Mode,
    goal: Tile,
    fours: Fours,
    move_limit: u32,
}

/// What a game is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mode {
    /// The best score, playing on past the goal.
    #[default]
    Classic,
    /// The fastest time to the goal, which ends the game.
    Sprint,
    /// The best score before time runs out.
    Blitz {
        /// The time allowed, from 1 second to a day.
        seconds: u32,
    },
    /// A classic game that is the same for everyone that day.
    Daily {
        /// UTC days since 1970-01-01.
        day: u16,
    },
}

impl Mode {
    /// Whether the game is played against the clock.
    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Blitz { .. })
    }
}

impl Rules {
    /// The most moves a game can have, and the default limit.
    pub const MAX_MOVES: u32 = limits::MAX_MOVES;

    /// The rules and seed of the daily game, for a UTC day counted from 1970-01-01.
    ///
    /// ```
    /// use twenty48_rules::{Game, Mode, Rules};
    ///
    /// let (rules, seed) = Rules::daily(20_513); // 2026-03-01
    /// assert_eq!(Game::new(rules, seed).rules().mode(), Mode::Daily { day: 20_513 });
    /// ```
    pub fn daily(day: u16) -> (Self, Seed) {
        let rules = Self { mode: Mode::Daily { day }, ..Self::default() };
        (rules, Seed::from_text("daily").nth(day.into()))
    }

    /// These rules on another board.
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// These rules with other spawn odds.
    pub const fn with_fours(self, fours: Fours) -> Self {
        Self { fours, ..self }
    }

    /// These rules with another winning tile: 8 or more, since a 4 can spawn.
    pub fn with_goal(self, goal: Tile) -> Result<Self, Invalid> {
        if goal <= Tile::FOUR {
            return Err(Problem::GoalTooSmall(goal.value()).into());
        }
        Ok(Self { goal, ..self })
    }

    /// These rules in another mode.
    ///
    /// ```
    /// use twenty48_rules::{Mode, Rules};
    ///
    /// let blitz = Rules::default().with_mode(Mode::Blitz { seconds: 60 })?;
    /// assert_eq!(blitz.time_limit(), Some(60_000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_mode(self, mode: Mode) -> Result<Self, Invalid> {
        match mode {
            Mode::Blitz { seconds } if !(1..=86_400).contains(&seconds) => {
                Err(Problem::BlitzLength(seconds).into())
            }
            _ => Ok(Self { mode, ..self }),
        }
    }

    /// These rules, ending the game after `moves`.
    pub fn with_move_limit(self, moves: u32) -> Result<Self, Invalid> {
        if !(1..=Self::MAX_MOVES).contains(&moves) {
            return Err(Problem::MoveLimit(moves).into());
        }
        Ok(Self { move_limit: moves, ..self })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// What the game is played for.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// The tile that wins.
    pub const fn goal(self) -> Tile {
        self.goal
    }

    /// The spawn odds.
    pub const fn fours(self) -> Fours {
        self.fours
    }

    /// The game ends after this many moves.
    pub const fn move_limit(self) -> u32 {
        self.move_limit
    }

    /// The game ends when its clock reads this many milliseconds.
    pub const fn time_limit(self) -> Option<u32> {
        match self.mode {
            Mode::Blitz { seconds } => Some(seconds * 1000),
            _ => None,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: Size::CLASSIC,
            mode: Mode::Classic,
            goal: Tile(11),
            fours: Fours::CLASSIC,
            move_limit: Self::MAX_MOVES,
        }
    }
}

/// `classic`, `sprint`, `blitz SECONDS` or `daily DAY`.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic => f.write_str("classic"),
            Self::Sprint => f.write_str("sprint"),
            Self::Blitz { seconds } => write!(f, "blitz {seconds}"),
            Self::Daily { day } => write!(f, "daily {day}"),
        }
    }
}

impl FromStr for Mode {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let lower = text.to_ascii_lowercase();
        let mode = match lower.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["classic"] => Some(Self::Classic),
            ["sprint"] => Some(Self::Sprint),
            ["blitz", seconds] => seconds.parse().ok().map(|seconds| Self::Blitz { seconds }),
            ["daily", day] => day.parse().ok().map(|day| Self::Daily { day }),
            _ => None,
        };
        mode.ok_or_else(|| Problem::NotMode(text.into()).into())
    }
}
