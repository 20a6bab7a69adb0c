//! Steps many games at once with given actions, for reinforcement learning. 4x4 games run in
//! vector lanes where the processor has them, and all others by the plain rules.

mod plain;
mod series;
mod step;

pub use plain::Episode;
pub use series::Series;
pub use step::{ACTIONS, Afterstates, Observation, Settings};

use super::{Outcome, lanes, lanes::given};
use serde::{Deserialize, Serialize};
use twenty48_rules::{Board, Size, Tile};

/// Why a call was refused. No game has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BatchError {
    #[error("action {action} for game {slot} is not 0 (up), 1 (right), 2 (down) or 3 (left)")]
    Action { slot: usize, action: i64 },
    #[error("{0} is past the largest exponent, 30")]
    Exponent(u8),
    #[error("the saved games do not fit this batch")]
    Snapshot,
}

/// Games side by side, each in a slot that plays a series of them.
#[derive(Clone)]
pub struct Batch {
    settings: Settings,
    games: Games,
    series: Vec<Series>,
    /// The slots whose games the last step reported as terminated or truncated, in order.
    ended: Vec<usize>,
}

#[derive(Clone)]
enum Games {
    Lanes(given::Games),
    Plain(Vec<Episode>),
}

/// A batch's whole state, except for its settings.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    episodes: Vec<Episode>,
    series: Vec<Series>,
    ended: Vec<usize>,
}

impl Batch {
    /// A slot for each series. The boards are empty until [`Self::reset`].
    pub fn new(settings: Settings, series: Vec<Series>) -> Self {
        let size = settings.rules.size();
        let games = if settings.lanes && has_lanes(size) {
            Games::Lanes(given::Games::new(series.len()))
        } else {
            Games::Plain(vec![Episode::empty(size); series.len()])
        };
        Self { settings, games, series, ended: Vec::new() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn slots(&self) -> usize {
        self.series.len()
    }

    /// Gives a slot another series, from its next game on.
    pub fn reseed(&mut self, slot: usize, series: Series) {
        self.series[slot] = series;
    }

    /// Starts the next game in each of these slots: from a board of the batch's size, or dealt.
    pub fn reset(
        &mut self,
        starts: impl IntoIterator<Item = (usize, Option<Board>)>,
        out: Observation,
    ) {
        let mut is_reset = vec![false; self.slots()];
        for (slot, board) in starts {
            let seed = self.series[slot].next_seed();
            match board {
                Some(board) => self.games.set(slot, &Episode::starting(board, seed)),
                None => self.games.deal(slot, seed, &self.settings),
            }
            is_reset[slot] = true;
        }
        self.ended.retain(|&slot| !is_reset[slot]);
        self.observe(out);
    }

    /// Starts the next game wherever the last step ended one.
    pub fn reset_ended(&mut self, out: Observation) {
        self.deal_ended();
        self.observe(out);
    }

    /// Takes an action in each game. An illegal one, or any in a game that has ended, changes
    /// nothing and scores 0.
    pub fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f64],
        mut out: Observation,
    ) -> Result<(), BatchError> {
        assert_eq!((actions.len(), rewards.len()), (self.slots(), self.slots()));
        let actions = narrow(actions)?;
        match &mut self.games {
            Games::Lanes(games) => games.play(&actions, &self.settings, rewards),
            Games::Plain(games) => plain::play(games, &actions, &self.settings, rewards),
        }
        if self.settings.autoreset {
            self.deal_ended();
        }
        self.observe(out.reborrow());
        self.ended.clear();
        find_ended(out.terminated, out.truncated, &mut self.ended);
        Ok(())
    }

    pub fn observe(&mut self, out: Observation) {
        match &mut self.games {
            Games::Lanes(games) => games.observe(&self.settings, out),
            Games::Plain(games) => plain::observe(games, &self.settings, out),
        }
    }

    /// The slots whose games the last step ended, or found ended.
    pub fn ended(&self) -> &[usize] {
        &self.ended
    }

    pub fn episode(&self, slot: usize) -> Episode {
        match &self.games {
            Games::Lanes(games) => games.get(slot),
            Games::Plain(games) => games[slot],
        }
    }

    /// Each slot's game, as `simulate` counts one that has ended.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        (0..self.slots()).map(|slot| self.episode(slot).outcome())
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            episodes: (0..self.slots()).map(|slot| self.episode(slot)).collect(),
            series: self.series.clone(),
            ended: self.ended.clone(),
        }
    }

    /// Goes back to a snapshot of a batch with the same settings.
    pub fn restore(&mut self, snapshot: Snapshot, out: Observation) -> Result<(), BatchError> {
        let Snapshot { episodes, series, ended } = snapshot;
        let fits = (episodes.len(), series.len()) == (self.slots(), self.slots())
            && episodes.iter().all(|episode| episode.board.size() == self.settings.rules.size())
            && ended.iter().all(|&slot| slot < self.slots());
        if !fits {
            return Err(BatchError::Snapshot);
        }
        for (slot, episode) in episodes.iter().enumerate() {
            self.games.set(slot, episode);
        }
        (self.series, self.ended) = (series, ended);
        self.observe(out);
        Ok(())
    }

    fn deal_ended(&mut self) {
        for slot in self.ended.drain(..) {
            self.games.deal(slot, self.series[slot].next_seed(), &self.settings);
        }
    }
}

impl Games {
    fn set(&mut self, slot: usize, episode: &Episode) {
        match self {
            Self::Lanes(games) => games.set(slot, episode),
            Self::Plain(games) => games[slot] = *episode,
        }
    }

    fn deal(&mut self, slot: usize, seed: twenty48_rules::Seed, settings: &Settings) {
        match self {
            Self::Lanes(games) => games.deal(slot, seed, settings),
            Self::Plain(games) => {
                let board = seed.opening(settings.rules.size(), settings.rules.fours());
                games[slot] = Episode::starting(board, seed);
            }
        }
    }
}

impl Observation<'_> {
    fn reborrow(&mut self) -> Observation<'_> {
        let Self { boards, legal, scores, terminated, truncated } = self;
        Observation { boards, legal, scores, terminated, truncated }
    }
}

/// Slides each of `boards`, given as exponents, in every direction, and adds no tile.
pub fn afterstates(size: Size, boards: &[u8], out: Afterstates) -> Result<(), BatchError> {
    let largest = boards.iter().copied().max().unwrap_or(0);
    Tile::from_exponent(largest).ok_or(BatchError::Exponent(largest))?;
    if has_lanes(size) {
        given::afterstates(boards, out);
    } else {
        plain::afterstates(size, boards, out);
    }
    Ok(())
}

fn has_lanes(size: Size) -> bool {
    size == Size::CLASSIC && lanes::name().is_some()
}

/// Checks the actions, and makes each a byte.
fn narrow(actions: &[i64]) -> Result<Vec<u8>, BatchError> {
    // With no early exit, this loop is vectorised.
    let (mut bytes, mut all_bits) = (vec![0; actions.len()], 0);
    for (byte, &action) in bytes.iter_mut().zip(actions) {
        *byte = action as u8;
        all_bits |= action;
    }
    if all_bits & !3 != 0
        && let Some((slot, &action)) = actions.iter().enumerate().find(|(_, a)| *a & !3 != 0)
    {
        return Err(BatchError::Action { slot, action });
    }
    Ok(bytes)
}

/// Few games end in one step, so this looks at eight flags at a time.
fn find_ended(terminated: &[bool], truncated: &[bool], ended: &mut Vec<usize>) {
    let word = |flags: &[bool; 8]| u64::from_le_bytes(flags.map(u8::from));
    let (whole, rest) = terminated.as_chunks();
    for (group, (terminated, truncated)) in whole.iter().zip(truncated.as_chunks().0).enumerate() {
        let mut flags = word(terminated) | word(truncated);
        while flags != 0 {
            ended.push(8 * group + flags.trailing_zeros() as usize / 8);
            flags &= flags - 1;
        }
    }
    let last = terminated.len() - rest.len()..terminated.len();
    ended.extend(last.filter(|&slot| terminated[slot] || truncated[slot]));
}

#[cfg(test)]
mod tests;
