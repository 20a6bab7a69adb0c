//! Works out what a store lacks of a backup.

use super::Backup;
use super::file::{SavedGame, fields};
use crate::stats::{Inherited, Summary};
use crate::storage::{Batch, Contents, GameId, StoredGame, Write, stamp_of};
use crate::study::cards::Cards;
use serde_json::{Map, Value};
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// The setting that holds the time of the last backup.
const BACKED_UP: &str = "backed_up";
/// The settings that are dates. A merge keeps the later of the two.
const DATES: [&str; 2] = [BACKED_UP, "deleted_daily"];

/// What restoring a backup does.
#[derive(Debug, Default)]
pub struct Restored {
    pub added: usize,
    /// Stored games that had gone on in the backup, or that it shows to be the player's own.
    pub updated: usize,
    pub known: usize,
    /// The backup's last played game, if that was added or updated.
    pub last_played: Option<GameId>,
    /// All of the settings afterwards, as JSON.
    pub settings: String,
}

/// One side's copy of a game, with what is needed to match it to the other side's copy.
struct Version<'a> {
    id: GameId,
    header: &'a str,
    lines: &'a str,
    summary: Summary,
}

impl Backup {
    /// Returns the writes that give `store` everything in this backup, and a summary of their
    /// effect.
    pub fn merge(&self, store: &Contents) -> (Batch, Restored) {
        let (saved, theirs): (Vec<&SavedGame>, Vec<Version>) = self
            .games
            .iter()
            .filter_map(|it| Some((it, Version::new(it.id, &it.header, &it.lines, &it.summary)?)))
            .unzip();
        let (stored, ours): (Vec<&StoredGame>, Vec<Version>) = store
            .games
            .iter()
            .filter_map(|it| Some((it, Version::new(it.id, &it.header, &it.lines, &it.summary)?)))
            .unzip();
        let by_id: HashMap<GameId, &StoredGame> =
            store.games.iter().map(|it| (it.id, it)).collect();
        let mut taken: HashSet<GameId> = by_id.keys().copied().collect();
        let last_played = (0..theirs.len()).max_by_key(|&at| theirs[at].summary.order);
        let (mut batch, mut restored) = (Batch::default(), Restored::default());
        let mut cards = Cards::new(&store.notes);
        let mut added = Vec::new();

        for (at, twin) in twins(&theirs, &ours).into_iter().enumerate() {
            let write = match twin {
                Some(twin) if theirs[at].supersedes(&ours[twin]) => {
                    restored.updated += 1;
                    let StoredGame { id, stamp: expects, .. } = *stored[twin];
                    let mut game = StoredGame { id, ..saved[at].to_stored() };
                    // When two copies of a game diverge, each device counts their shared moves in
                    // the copy that it had first. So the stored copy's count of inherited moves is
                    // kept.
                    let (summary, old) = (&theirs[at].summary, &ours[twin].summary);
                    if !old.imported && old.inherited.is_some() != summary.inherited.is_some() {
                        amend(&mut game, |it| it.inherited = old.inherited);
                    }
                    if old.assisted && !old.imported && !summary.assisted {
                        amend(&mut game, |it| it.assisted = true);
                    }
                    Some(Write { game, expects })
                }
                Some(_) => {
                    restored.known += 1;
                    None
                }
                None => {
                    restored.added += 1;
                    let mut game = saved[at].to_stored();
                    if let Some(other) = by_id.get(&game.id) {
                        count_shared_moves_once(&mut game, other);
                    }
                    let mut ids = [game.id].into_iter().chain(GameId::derived_from(&game.summary));
                    game.id = ids.find(|&id| taken.insert(id)).expect("the ids are endless");
                    let summary = &theirs[at].summary;
                    if !summary.assisted && ours.iter().any(|it| summary.is_second_to(&it.summary))
                    {
                        amend(&mut game, |it| it.assisted = true);
                    }
                    added.push(summary);
                    Some(Write::new(game))
                }
            };
            let written = write.as_ref().map(|write| write.game.id);
            if last_played == Some(at) {
                restored.last_played = written;
            }
            if let Some(id) = written.or(twin.map(|twin| ours[twin].id)) {
                let later = saved[at].cards.iter().filter(|&&card| cards.merge(id, card));
                batch.notes.extend(later.map(|card| card.note(id)));
            }
            batch.games.extend(write);
        }

        for (&game, Version { summary, .. }) in stored.iter().zip(&ours) {
            if !summary.assisted && added.iter().any(|other| summary.is_second_to(other)) {
                mark_second_attempt(game, &mut batch);
            }
        }

        let mut settings = fields(store.settings.as_deref());
        let changes = self.changes_to(&settings);
        batch.settings = (!changes.is_empty()).then(|| Value::from(changes.clone()).to_string());
        settings.extend(changes);
        (batch, Restored { settings: Value::from(settings).to_string(), ..restored })
    }

    /// The backup's settings fill in those that have not been chosen here.
    fn changes_to(&self, chosen: &Map<String, Value>) -> Map<String, Value> {
        let mut changes = self.head.settings.clone();
        changes.insert(BACKED_UP.into(), self.head.made.into());
        changes.retain(|name, value| match chosen.get(name) {
            None | Some(Value::Null) => !value.is_null(),
            Some(old) => DATES.contains(&name.as_str()) && value.as_i64() > old.as_i64(),
        });
        changes
    }
}

impl<'a> Version<'a> {
    fn new(id: GameId, header: &'a str, lines: &'a str, summary: &str) -> Option<Self> {
        Some(Self { id, header, lines: lines.trim_end(), summary: Summary::read(summary, header)? })
    }

    /// Whether this has all of the other's events, and perhaps more.
    fn continues(&self, other: &Self) -> bool {
        let rest = self.lines.strip_prefix(other.lines).filter(|_| self.header == other.header);
        rest.is_some_and(|rest| rest.is_empty() || other.lines.is_empty() || rest.starts_with('\n'))
    }

    /// Whether this should take the place of another copy of the same game.
    fn supersedes(&self, other: &Self) -> bool {
        match self.lines.len().cmp(&other.lines.len()) {
            std::cmp::Ordering::Equal => other.summary.imported && !self.summary.imported,
            ordering => ordering.is_gt(),
        }
    }
}

/// For each of `theirs`, the index of the one of `ours` that is the same game, at the same or
/// another move. None of `ours` is given twice.
fn twins(theirs: &[Version], ours: &[Version]) -> Vec<Option<usize>> {
    let mut pairs = Pairs { theirs, ours, twins: vec![None; theirs.len()], taken: HashSet::new() };
    let is_same_line =
        |one: &Version, other: &Version| one.continues(other) || other.continues(one);
    pairs.add(|game| game.id, is_same_line);
    // A game has another id if an earlier restore kept it beside a copy that differed.
    let origin = |game: &Version| (game.header.to_owned(), game.summary.started);
    pairs.add(origin, |one, other| one.lines == other.lines);
    pairs.add(origin, is_same_line);
    // A game that was imported from a file has its own id and date, and may have its own seed.
    pairs.add(
        |game| (game.summary.facts(), game.summary.fingerprint),
        |one, other| (one.summary.imported || other.summary.imported) && one.lines == other.lines,
    );
    // A game may have gone on after it was moved alone. A longer import replaces no game of the
    // player's own, which would then leave their statistics.
    let outgrows = |one: &Version, other: &Version| other.summary.imported && one.continues(other);
    pairs.add(
        |game| game.header.to_owned(),
        |one, other| outgrows(one, other) || outgrows(other, one),
    );
    pairs.twins
}

struct Pairs<'a> {
    theirs: &'a [Version<'a>],
    ours: &'a [Version<'a>],
    twins: Vec<Option<usize>>,
    taken: HashSet<usize>,
}

impl Pairs<'_> {
    /// Pairs the games that are still single, have the same `key` and pass `is_same`.
    fn add<K: Eq + Hash>(
        &mut self,
        key: impl Fn(&Version) -> K,
        is_same: impl Fn(&Version, &Version) -> bool,
    ) {
        let mut singles: HashMap<K, Vec<usize>> = HashMap::new();
        for at in (0..self.ours.len()).filter(|at| !self.taken.contains(at)) {
            singles.entry(key(&self.ours[at])).or_default().push(at);
        }
        for (game, twin) in
            self.theirs.iter().zip(&mut self.twins).filter(|(_, twin)| twin.is_none())
        {
            let mut candidates = singles.get(&key(game)).into_iter().flatten().copied();
            *twin = candidates.find(|&at| is_same(game, &self.ours[at]) && self.taken.insert(at));
        }
    }
}

/// Notes in `game` the moves that it shares with a stored copy that went another way.
fn count_shared_moves_once(game: &mut StoredGame, other: &StoredGame) {
    let Some(played) = game.clone().into_game().ok().filter(|_| game.header == other.header) else {
        return;
    };
    let shared =
        game.lines.lines().zip(other.lines.lines()).take_while(|(one, other)| one == other);
    let inherited = Inherited::of(&played, shared.count());
    amend(game, |it| it.inherited = inherited.or(it.inherited));
}

/// Marks a stored game as assisted, in the write that `batch` has for it or else in a new one.
fn mark_second_attempt(stored: &StoredGame, batch: &mut Batch) {
    if batch.games.iter().all(|write| write.game.id != stored.id) {
        batch.games.push(Write { game: stored.clone(), expects: stored.stamp });
    }
    for write in batch.games.iter_mut().filter(|write| write.game.id == stored.id) {
        amend(&mut write.game, |it| it.assisted = true);
    }
}

/// Changes a game's summary, and its stamp with it.
fn amend(game: &mut StoredGame, change: impl FnOnce(&mut Summary)) {
    if let Some(mut summary) = Summary::read(&game.summary, &game.header) {
        change(&mut summary);
        game.summary = summary.to_json();
        game.stamp = stamp_of(&game.summary);
    }
}
