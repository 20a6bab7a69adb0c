//! A game being stepped through, and its review as the answers come in.

use crate::report::Report;
use crate::settings::cycle;
use crate::thinking::{Answer, Question};
use crate::view::Graph;
use twenty48_ai::review::Judgement;
use twenty48_rules::Game;

/// Enough to keep several cores busy, and few enough that a cancelled review ends at once.
const QUESTIONS_OUT: usize = 6;

pub struct Replay {
    pub game: Game,
    pub imported: bool,
    /// How many moves have been made on the board shown.
    pub at: usize,
    /// While it plays by itself, when the next move is due.
    pub due: Option<u64>,
    /// The score at even steps through the game.
    pub scores: Vec<u64>,
    pub review: Reviewing,
}

pub enum Reviewing {
    NotAsked,
    Working(Work),
    Done(Report),
}

/// Part `n` of the game is question number `first_id + n`.
pub struct Work {
    first_id: u32,
    parts: Vec<Vec<Judgement>>,
    asked: usize,
    answered: usize,
}

impl Replay {
    pub fn new(game: Game, imported: bool) -> Self {
        let gaps = game.moves().clamp(1, Graph::MAX_POINTS - 1);
        let scores = (0..=gaps).map(|gap| game.position(game.moves() * gap / gaps).score).collect();
        Self { game, imported, at: 0, due: None, scores, review: Reviewing::NotAsked }
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.review {
            Reviewing::Done(report) => Some(report),
            _ => None,
        }
    }

    /// The next or previous deciding moment as the review lists them, going round at the ends.
    pub fn neighbouring_moment(&self, by: i8) -> Option<usize> {
        let moments = self.report()?.moments();
        let is_at_one = moments.contains(&self.at);
        if is_at_one { Some(cycle(moments, self.at, by)) } else { moments.first().copied() }
    }
}

impl Work {
    /// Takes the ids that it needs from `next_id`.
    pub fn new(game: &Game, next_id: &mut u32) -> Self {
        let parts = vec![Vec::new(); game.moves().div_ceil(Question::MOVES)];
        let first_id = std::mem::replace(next_id, next_id.wrapping_add(parts.len() as u32));
        Self { first_id, parts, asked: 0, answered: 0 }
    }

    pub fn next_question(&mut self, game: &Game) -> Option<Question> {
        let part = self.asked;
        (part < self.parts.len().min(self.answered + QUESTIONS_OUT)).then(|| {
            self.asked += 1;
            Question::judge(self.first_id.wrapping_add(part as u32), game, part)
        })
    }

    /// An answer to some other question is dropped.
    pub fn take(&mut self, answer: Answer) {
        let part = self.parts.get_mut(answer.id.wrapping_sub(self.first_id) as usize);
        if let Some(part) = part.filter(|part| part.is_empty()) {
            *part = answer.judgements;
            self.answered += 1;
        }
    }

    pub fn share_done(&self) -> f32 {
        self.answered as f32 / self.parts.len().max(1) as f32
    }

    pub fn finish(&mut self) -> Option<Report> {
        let is_whole = self.answered == self.parts.len();
        is_whole.then(|| Report::new(self.parts.drain(..).flatten().collect()))
    }
}
