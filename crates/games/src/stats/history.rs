//! The list of past games, with its best lists and the daily streak.

use super::{Contest, Summary, Totals};
use crate::storage::{GameId, StoredSummary};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use twenty48_coach::Target;
use twenty48_rules::{Fours, Game, Mode, Size};

const BEST_LIST: usize = 5;

pub type Listed = (GameId, Summary);

/// Every game that was played or imported, the last played first.
#[derive(Default)]
pub struct History {
    games: Vec<Listed>,
}

impl History {
    /// From the store's summaries, the oldest first. `now` is in seconds since 1970.
    pub fn new(stored: &[StoredSummary], now: i64) -> Self {
        let read = |row: &StoredSummary| Some((row.id, Summary::read(&row.summary, &row.header)?));
        let mut games: Vec<Listed> = stored.iter().rev().filter_map(read).collect();
        games.retain(|(_, summary)| !summary.is_untouched());
        for (_, game) in &mut games {
            // A date in the future says nothing of when a game was played, so that game goes last.
            game.order = game.order.or((game.played <= now).then_some(game.played));
        }
        games.sort_by_key(|(_, game)| Reverse(game.order));
        Self { games }
    }

    /// The `order` of game `id`, or of a new one, if it is played at `now`. That puts it first.
    pub fn next_order(&self, id: Option<GameId>, now: i64) -> i64 {
        let newest = self.games.iter().find(|(other, _)| Some(*other) != id);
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

    /// Whether a day's game has been played, and no attempt at it is still under way.
    pub fn has_finished_daily(&self, day: u16) -> bool {
        let mut attempts = self.attempts(day).peekable();
        attempts.peek().is_some() && attempts.all(|(_, game)| game.over)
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

    /// The totals of the player's own games.
    pub fn totals(&self) -> Totals {
        Totals::of(self.own().map(|(_, game)| game))
    }

    pub fn imported_totals(&self) -> Totals {
        Totals::of(self.games.iter().map(|(_, game)| game).filter(|game| game.imported))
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

    /// The finished games, including imported ones but not practice games.
    pub fn finished(&self) -> impl Iterator<Item = &Listed> {
        self.games.iter().filter(|(_, game)| game.over && game.moves > 0 && game.practice.is_none())
    }

    /// The games that have shown the player the tiles that `game`'s seed deals on its board.
    pub fn with_tiles_of(&self, game: &Game) -> impl Iterator<Item = &Listed> + use<'_> {
        let tiles = (Some(game.seed()), game.rules().size());
        let is_seen = |it: &Summary| it.moves > 0 || it.assisted;
        self.games.iter().filter(move |(_, it)| (it.seed, it.size) == tiles && is_seen(it))
    }

    /// The id for a game that is imported, which is the same in every program on this store.
    pub fn import_id(&self, new: &Summary) -> GameId {
        let mut ids = GameId::derived_from(&format!("{:?}", (new.facts(), new.fingerprint)));
        ids.find(|&id| self.find(id).is_none()).expect("the ids are endless")
    }

    /// The stored game that `new` is a copy of.
    pub fn same_game(&self, new: &Summary) -> Option<GameId> {
        let is_same = |old: &Summary| match old.fingerprint {
            Some(_) => old.fingerprint == new.fingerprint,
            // Release 0.1.0 stored no fingerprint, so durations are compared: two different games
            // do not take the same number of milliseconds.
            None => old.millis == new.millis && old.millis > 0,
        };
        let mut games = self.games.iter();
        games.find(|(_, old)| old.facts() == new.facts() && is_same(old)).map(|(id, _)| *id)
    }

    /// The games that count in the totals.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = &Listed> {
        self.games.iter().filter(|(_, summary)| !summary.imported && summary.practice.is_none())
    }
}
