//! The statistics of past games: summaries, best lists, totals and the daily streak.

use crate::SECONDS_A_DAY;
use crate::fingerprint::Fingerprint;
use crate::storage::{GameId, StoredSummary};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use twenty48_coach::Target;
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
    /// The game last played has the highest. It is `played`, or more where the computer's clock
    /// has gone back. Release 0.1.0 stored none.
    pub order: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited: Option<Inherited>,
    /// For a game that was begun from a chosen position, that board as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// The same for the same start and events, which shows that an import is stored already.
    pub fingerprint: Option<u64>,
    /// The target that its hints had. Only a 4x4 game that was played here since 0.3.0 has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// How a practice game was first decided. Nothing that is done afterwards changes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_result: Option<PracticeResult>,
}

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

pub type Listed = (GameId, Summary);

/// Every game that was played or imported, the last played first.
#[derive(Default)]
pub struct History {
    games: Vec<Listed>,
}

#[derive(Default)]
pub struct Totals {
    /// These count in none of the other totals.
    pub imported: usize,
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
            order: Some(unix_seconds),
            inherited: None,
            practice: (!game.is_dealt() && !imported).then(|| game.position(0).board.to_string()),
            fingerprint: None,
            target: None,
            practice_result: None,
        }
    }

    pub fn of_import(game: &Game, unix_seconds: i64, order: i64) -> Self {
        let fingerprint = Some(Fingerprint::of(game).value());
        Self { order: Some(order), fingerprint, ..Self::of(game, unix_seconds, true) }
    }

    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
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

    /// Whether it is a daily game that was begun on its own day, and not later from a link.
    fn day_played(&self) -> Option<u16> {
        let Mode::Daily { day } = self.mode else { return None };
        (self.started / SECONDS_A_DAY <= i64::from(day)).then_some(day)
    }

    /// Whether the board was only dealt. Such a game is not listed.
    fn is_untouched(&self) -> bool {
        self.moves == 0
            && !self.imported
            && (!self.assisted || self.practice.is_some() && self.millis == 0)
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

impl History {
    /// From the store's summaries, the oldest first. `now` is in seconds since 1970.
    pub fn new(stored: &[StoredSummary], now: i64) -> Self {
        let read = |row: &StoredSummary| Some((row.id, Summary::from_json(&row.summary)?));
        let mut games: Vec<Listed> = stored.iter().rev().filter_map(read).collect();
        games.retain(|(_, summary)| !summary.is_untouched());
        for (_, game) in &mut games {
            // A date in the future says nothing of when a game was played, so that game goes last.
            game.order = game.order.or((game.played <= now).then_some(game.played));
        }
        games.sort_by_key(|(_, game)| Reverse(game.order));
        Self { games }
    }

    /// The `order` of game `id` if it is played at `now`, which puts it before all others.
    pub fn next_order(&self, id: GameId, now: i64) -> i64 {
        let newest = self.games.iter().find(|(other, _)| *other != id);
        newest.and_then(|(_, game)| game.order).map_or(now, |it| now.max(it.saturating_add(1)))
    }

    /// Adds a game, or replaces its summary, keeping the list in order.
    pub fn update(&mut self, id: GameId, summary: Summary) {
        let place = self.games.partition_point(|(_, other)| other.order > summary.order);
        match self.games.get_mut(place) {
            _ if summary.is_untouched() => {}
            // Most moves go on with the game at the top, and need shift no other.
            Some((listed, old)) if *listed == id => *old = summary,
            _ => {
                self.remove(id);
                let place = self.games.partition_point(|(_, other)| other.order > summary.order);
                self.games.insert(place, (id, summary));
            }
        }
    }

    pub(crate) fn remove(&mut self, id: GameId) {
        self.games.retain(|(other, _)| *other != id);
    }

    pub fn games(&self) -> &[Listed] {
        &self.games
    }

    pub fn find(&self, wanted: GameId) -> Option<&Summary> {
        self.games.iter().find(|(id, _)| *id == wanted).map(|(_, summary)| summary)
    }

    /// Every attempt at a day's game, the last played first.
    pub fn attempts(&self, day: u16) -> impl Iterator<Item = &Listed> {
        self.own().filter(move |(_, summary)| summary.mode == Mode::Daily { day })
    }

    /// The best game of a contest, leaving one out.
    pub fn best(&self, contest: Contest, except: GameId) -> Option<&Summary> {
        let others = self.games.iter().filter(|(id, _)| *id != except).map(|(_, summary)| summary);
        let rivals = others.filter(|other| other.contest() == contest && other.ranking().is_some());
        rivals.max_by_key(|summary| summary.ranking())
    }

    /// Each contest's five best games, the best first. Of two equals, the earlier leads.
    pub fn best_lists(&self) -> BTreeMap<Contest, Vec<&Listed>> {
        let mut lists: BTreeMap<Contest, Vec<&Listed>> = BTreeMap::new();
        for listed @ (_, summary) in self.games.iter().filter(|(_, game)| game.ranking().is_some())
        {
            let list = lists.entry(summary.contest()).or_default();
            list.insert(
                list.partition_point(|(_, other)| other.ranking() > summary.ranking()),
                listed,
            );
            list.truncate(BEST_LIST);
        }
        lists
    }

    pub fn totals(&self) -> Totals {
        let imported = self.games.iter().filter(|(_, game)| game.imported).count();
        let mut totals = Totals { imported, ..Totals::default() };
        for (_, summary) in self.own() {
            let shared = summary.inherited.unwrap_or(Inherited { moves: 0, millis: 0, won: false });
            totals.games += 1;
            totals.wins += usize::from(summary.won && !shared.won);
            totals.moves += summary.moves.saturating_sub(shared.moves) as u64;
            totals.millis += u64::from(summary.millis.saturating_sub(shared.millis));
            *totals.top_tiles.entry(summary.top).or_default() += 1;
        }
        totals
    }

    /// How many days in a row the daily game was played, up to today or yesterday.
    pub fn streak(&self, today: u16) -> usize {
        let mut was_played = vec![false; usize::from(today) + 1];
        for day in self.own().filter_map(|(_, game)| game.day_played()).filter(|&day| day <= today)
        {
            was_played[usize::from(day)] = true;
        }
        was_played.pop_if(|today| !*today);
        was_played.iter().rev().take_while(|&&played| played).count()
    }

    /// The target that suits the player, going by the usual 4x4 games that they finished unaided.
    pub fn target(&self) -> Target {
        let shows_level = |game: &&Summary| {
            (game.size, game.fours) == (Size::CLASSIC, Fours::CLASSIC)
                && matches!(game.mode, Mode::Classic | Mode::Daily { .. })
                && game.over
                && !game.assisted
        };
        Target::for_player(self.own().map(|(_, game)| game).filter(shows_level).map(|it| it.top))
    }

    /// The games that are over, imported ones too, but for practice.
    pub fn finished(&self) -> impl Iterator<Item = &Listed> {
        self.games.iter().filter(|(_, game)| game.over && game.moves > 0 && game.practice.is_none())
    }

    /// The stored game that `new` is a copy of.
    pub fn same_game(&self, new: &Summary) -> Option<GameId> {
        let facts =
            |it: &Summary| (it.size, it.mode, it.goal, it.fours, it.moves, it.score, it.top);
        let is_same = |old: &Summary| match old.fingerprint {
            Some(_) => old.fingerprint == new.fingerprint,
            // Release 0.1.0 kept none, but two games do not take the same number of milliseconds.
            None => old.millis == new.millis && old.millis > 0,
        };
        let mut games = self.games.iter();
        games.find(|(_, old)| facts(old) == facts(new) && is_same(old)).map(|(id, _)| *id)
    }

    /// The games that count in the totals.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = &Listed> {
        self.games.iter().filter(|(_, summary)| !summary.imported && summary.practice.is_none())
    }
}
