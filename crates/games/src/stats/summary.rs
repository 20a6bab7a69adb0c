//! One game in brief, and the best list that it competes in.

use crate::SECONDS_A_DAY;
use crate::fingerprint::Fingerprint;
use serde::{Deserialize, Serialize};
use twenty48_coach::Target;
use twenty48_rules::{Event, Fours, Game, Mode, Rules, Seed, Size, Tile};

/// A game in brief. It is stored as JSON, so a field may be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Seconds since 1970.
    pub started: i64,
    pub played: i64,
    pub size: Size,
    pub mode: Mode,
    pub goal: Tile,
    pub fours: Fours,
    pub score: u64,
    pub moves: usize,
    pub top: Tile,
    pub millis: u32,
    pub won: bool,
    pub over: bool,
    /// A restore may set this for a game whose record shows no help.
    pub assisted: bool,
    pub imported: bool,
    /// In a sprint, the time of each new top tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<(Tile, u32)>,
    /// The sort key, which is highest for the game last played. It equals `played`, or exceeds it
    /// if the computer's clock has gone back. Release 0.1.0 did not store it.
    pub order: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited: Option<Inherited>,
    /// For a game that was begun from a chosen position, that board as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// A hash of the game's start and events, used to detect an import that is already stored.
    pub fingerprint: Option<u64>,
    /// The target that its hints had. Only a 4x4 game that was played here since 0.3.0 has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// How a practice game was first decided. Nothing that is done afterwards changes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_result: Option<PracticeResult>,
    /// The seed, if it dealt this game. It is read from the record's header.
    #[serde(skip)]
    pub seed: Option<Seed>,
}

/// What two copies of one game have in common, beside their fingerprints.
pub(crate) type Facts = (Size, Mode, Tile, Fours, Option<Seed>, usize, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PracticeResult {
    Made,
    Lost,
    /// A hint or autoplay was used first, so the try counts in no tally.
    Helped,
}

/// What a copy or a retry took over from the game that it came from. The totals have counted it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inherited {
    pub moves: usize,
    pub millis: u32,
    pub won: bool,
}

/// The games that compete in one best list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contest {
    pub size: Size,
    /// Every day's daily game counts as day 0.
    pub mode: Mode,
    /// Only a sprint depends on its goal.
    pub goal: Option<Tile>,
    pub fours: Fours,
    pub assisted: bool,
}

impl Summary {
    pub fn of(game: &Game, unix_seconds: i64, imported: bool) -> Self {
        let rules = game.rules();
        let splits = game.milestones().iter().filter(|_| rules.mode() == Mode::Sprint);
        Self {
            started: unix_seconds,
            played: unix_seconds,
            size: rules.size(),
            mode: rules.mode(),
            goal: rules.goal(),
            fours: rules.fours(),
            score: game.score(),
            moves: game.moves(),
            top: game.board().top(),
            millis: game.millis(),
            won: game.is_won(),
            over: game.is_over(),
            assisted: game.is_assisted(),
            imported,
            splits: splits.map(|milestone| (milestone.tile, milestone.millis)).collect(),
            order: Some(unix_seconds),
            inherited: None,
            practice: (!game.is_dealt() && !imported).then(|| game.position(0).board.to_string()),
            fingerprint: None,
            target: None,
            practice_result: None,
            seed: game.is_dealt().then(|| game.seed()),
        }
    }

    pub fn of_import(game: &Game, unix_seconds: i64, order: i64) -> Self {
        let fingerprint = Some(Fingerprint::of(game).value());
        Self { order: Some(order), fingerprint, ..Self::of(game, unix_seconds, true) }
    }

    /// From a stored summary, and the header of its game's record.
    pub fn read(json: &str, header: &str) -> Option<Self> {
        let seed =
            header.split_once("\nstart dealt").and_then(|(before, _)| before.rsplit(' ').next());
        Some(Self { seed: seed.map(Seed::from_text), ..serde_json::from_str(json).ok()? })
    }

    pub(crate) fn facts(&self) -> Facts {
        (self.size, self.mode, self.goal, self.fours, self.seed, self.moves, self.score)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a summary is plain data")
    }

    /// The target that the game is reviewed for.
    pub fn review_target(&self) -> Target {
        self.target.unwrap_or(Target::above(self.top))
    }

    /// Whether a try at a practice position made its goal. `None` if it is undecided or had help.
    pub fn made_practice_goal(&self) -> Option<bool> {
        match self.practice_result {
            _ if self.inherited.is_some() => None,
            Some(PracticeResult::Helped) => None,
            Some(result) => Some(result == PracticeResult::Made),
            // Release 0.2.0 stored no result.
            None => (self.won || self.over).then_some(self.won),
        }
    }

    pub fn contest(&self) -> Contest {
        Contest::new(self.size, self.mode, self.goal, self.fours, self.assisted)
    }

    /// What ranks it in its best list, the higher the better. `None` if it does not compete.
    pub fn ranking(&self) -> Option<i64> {
        match self.mode {
            _ if self.imported || self.practice.is_some() => None,
            Mode::Sprint => self.won.then_some(-i64::from(self.millis)),
            _ => Some(self.score as i64),
        }
    }

    /// Whether `other` had shown the player this game's tiles. Two copies of one daily game began
    /// together, so there the one that was played later comes second.
    pub(crate) fn is_second_to(&self, other: &Self) -> bool {
        let is_later = match self.mode {
            Mode::Daily { .. } => (self.started, self.played) > (other.started, other.played),
            _ => self.started > other.started,
        };
        let has_same_tiles =
            self.seed.is_some() && (self.seed, self.size) == (other.seed, other.size);
        is_later && has_same_tiles && other.moves > 0 && !self.imported && !other.imported
    }

    /// Whether it is a daily game that was begun on its own day, and not later from a link.
    pub(super) fn day_played(&self) -> Option<u16> {
        let Mode::Daily { day } = self.mode else { return None };
        (self.started / SECONDS_A_DAY <= i64::from(day)).then_some(day)
    }

    /// Whether the opening tiles were dealt but the game was never played. Such a game is not
    /// listed.
    pub fn is_untouched(&self) -> bool {
        self.moves == 0
            && !self.imported
            && (!self.assisted || self.practice.is_some() && self.millis == 0)
    }
}

impl Inherited {
    /// What `game` shares with another game that has the first `events` of its log.
    pub(crate) fn of(game: &Game, events: usize) -> Option<Self> {
        let (shared, own) = game.log().split_at(events);
        let step = |moves: usize, event| match event {
            Event::Move(..) => moves + 1,
            Event::Undo => moves - 1,
            _ => moves,
        };
        let at_fork = shared.iter().map(|entry| entry.event).fold(0, step);
        let (mut made, mut moves) = (at_fork, at_fork);
        for entry in own {
            made = step(made, entry.event);
            moves = moves.min(made);
        }
        let won = game.position(at_fork).board.top() >= game.rules().goal();
        shared.last().filter(|_| at_fork > 0).map(|last| Self { moves, millis: last.millis, won })
    }
}

impl Contest {
    fn new(size: Size, mode: Mode, goal: Tile, fours: Fours, assisted: bool) -> Self {
        let mode = if matches!(mode, Mode::Daily { .. }) { Mode::Daily { day: 0 } } else { mode };
        Self { size, mode, goal: (mode == Mode::Sprint).then_some(goal), fours, assisted }
    }

    pub fn of(rules: Rules, assisted: bool) -> Self {
        Self::new(rules.size(), rules.mode(), rules.goal(), rules.fours(), assisted)
    }
}
