//! What past games come to: summaries, best lists, totals and the daily streak.

use crate::clock::race_time;
use crate::storage::{GameId, StoredSummary};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use twenty48_rules::{Fours, Game, Mode, Rules, Size, Tile};

const BEST_LIST: usize = 5;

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
    pub assisted: bool,
    pub imported: bool,
    /// In a sprint, the time of each new top tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<(Tile, u32)>,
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

pub type Listed = (GameId, Summary);

/// Every game that was played or imported, the last played first.
#[derive(Default)]
pub struct History {
    games: Vec<Listed>,
}

/// Imported games are left out of these.
#[derive(Default, Serialize)]
pub struct Totals {
    pub games: usize,
    pub wins: usize,
    pub moves: u64,
    pub millis: u64,
    /// How many games ended with, or stand at, each top tile.
    pub top_tiles: BTreeMap<Tile, usize>,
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
        }
    }

    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a summary is plain data")
    }

    pub fn contest(&self) -> Contest {
        Contest::new(self.size, self.mode, self.goal, self.fours, self.assisted)
    }

    /// What its best list shows: the time of a sprint, or else the score.
    pub fn result(&self) -> String {
        if self.mode == Mode::Sprint { race_time(self.millis) } else { self.score.to_string() }
    }

    /// Its standing in its contest, the higher the better. `None` if it does not compete.
    pub(crate) fn merit(&self) -> Option<i64> {
        match self.mode {
            _ if self.imported => None,
            Mode::Sprint => self.won.then_some(-i64::from(self.millis)),
            _ => Some(self.score as i64),
        }
    }

    fn is_untouched(&self) -> bool {
        self.moves == 0 && !self.imported && !self.assisted
    }
}

impl Contest {
    fn new(size: Size, mode: Mode, goal: Tile, fours: Fours, assisted: bool) -> Self {
        let mode = if matches!(mode, Mode::Daily { .. }) { Mode::Daily { day: 0 } } else { mode };
        Self { size, mode, goal: (mode == Mode::Sprint).then_some(goal), fours, assisted }
    }

    pub(crate) fn of(rules: Rules, assisted: bool) -> Self {
        Self::new(rules.size(), rules.mode(), rules.goal(), rules.fours(), assisted)
    }
}

impl History {
    /// From the store's summaries, the oldest first.
    pub fn new(stored: &[StoredSummary]) -> Self {
        let read = |row: &StoredSummary| Some((row.id, Summary::from_json(&row.summary)?));
        let mut games: Vec<Listed> = stored.iter().rev().filter_map(read).collect();
        games.retain(|(_, summary)| !summary.is_untouched());
        games.sort_by_key(|(_, summary)| std::cmp::Reverse(summary.played));
        Self { games }
    }

    pub(crate) fn note(&mut self, id: GameId, summary: Summary) {
        if self.games.iter().any(|(other, listed)| *other == id && listed.played > summary.played) {
            return;
        }
        self.games.retain(|(other, _)| *other != id);
        if !summary.is_untouched() {
            let place = self.games.partition_point(|(_, other)| other.played > summary.played);
            self.games.insert(place, (id, summary));
        }
    }

    pub fn games(&self) -> &[Listed] {
        &self.games
    }

    pub(crate) fn find(&self, wanted: GameId) -> Option<&Summary> {
        self.games.iter().find(|(id, _)| *id == wanted).map(|(_, summary)| summary)
    }

    /// The first attempt at a day's game.
    pub(crate) fn daily(&self, day: u16) -> Option<GameId> {
        let attempts = self.own().filter(|(_, summary)| summary.mode == Mode::Daily { day });
        attempts.min_by_key(|(_, summary)| (summary.started, summary.assisted)).map(|(id, _)| *id)
    }

    /// The best game of a contest, leaving one out.
    pub(crate) fn best(&self, contest: Contest, except: GameId) -> Option<&Summary> {
        let others = self.games.iter().filter(|(id, _)| *id != except).map(|(_, summary)| summary);
        let rivals = others.filter(|other| other.contest() == contest && other.merit().is_some());
        rivals.max_by_key(|summary| summary.merit())
    }

    /// Each contest's five best games, the best first. Of two equals, the earlier leads.
    pub fn best_lists(&self) -> BTreeMap<Contest, Vec<&Listed>> {
        let mut lists: BTreeMap<Contest, Vec<&Listed>> = BTreeMap::new();
        for listed @ (_, summary) in self.games.iter().filter(|(_, game)| game.merit().is_some()) {
            let list = lists.entry(summary.contest()).or_default();
            list.insert(list.partition_point(|(_, other)| other.merit() > summary.merit()), listed);
            list.truncate(BEST_LIST);
        }
        lists
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for (_, summary) in self.own() {
            totals.games += 1;
            totals.wins += usize::from(summary.won);
            totals.moves += summary.moves as u64;
            totals.millis += u64::from(summary.millis);
            *totals.top_tiles.entry(summary.top).or_default() += 1;
        }
        totals
    }

    /// How many days in a row the daily game was played, up to today or yesterday.
    pub fn streak(&self, today: u16) -> usize {
        let mut was_played = vec![false; usize::from(today) + 1];
        for (_, summary) in self.own() {
            if let Mode::Daily { day } = summary.mode
                && day <= today
            {
                was_played[usize::from(day)] = true;
            }
        }
        was_played.pop_if(|today| !*today);
        was_played.iter().rev().take_while(|&&played| played).count()
    }

    pub(crate) fn own(&self) -> impl DoubleEndedIterator<Item = &Listed> {
        self.games.iter().filter(|(_, summary)| !summary.imported)
    }
}
