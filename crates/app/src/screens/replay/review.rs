//! A review, as the coach's replies come in.

use crate::context::Context;
use crate::report::Report;
use std::ops::Range;
use twenty48_coach::question::{Job, Reply};
use twenty48_coach::{Judgement, Review, Target};
use twenty48_rules::Game;

/// Enough to keep several cores busy, and few enough that a cancelled review ends at once.
const QUESTIONS_OUT: usize = 6;

pub enum Reviewing {
    NotAsked,
    Working(Work),
    Done(Box<Report>),
}

/// Part `n` of the game is question number `first_question + n`.
pub struct Work {
    target: Target,
    first_question: u32,
    parts: Vec<Option<Vec<Judgement>>>,
    asked: usize,
    answered: usize,
}

impl Work {
    pub fn start(game: &Game, target: Target, first_question: u32, context: &mut Context) -> Self {
        let parts = vec![None; game.moves().div_ceil(Job::MOVES)];
        let mut work = Self { target, first_question, parts, asked: 0, answered: 0 };
        work.ask_more(game, context);
        work
    }

    /// Gives the review once the last part is in.
    pub fn receive(
        &mut self,
        number: u32,
        reply: Reply,
        game: &Game,
        context: &mut Context,
    ) -> Option<Review> {
        let Reply::Judgements(judgements) = reply else { return None };
        let part = self.parts.get_mut(number.checked_sub(self.first_question)? as usize)?;
        self.answered += usize::from(part.replace(judgements).is_none());
        self.ask_more(game, context);
        let is_whole = self.answered == self.parts.len();
        is_whole.then(|| {
            Review::new(game, self.target, self.parts.drain(..).flatten().flatten().collect())
        })
    }

    /// The numbers of all its questions.
    pub fn questions(&self) -> Range<u32> {
        self.first_question..self.first_question + self.parts.len() as u32
    }

    pub fn share_done(&self) -> f32 {
        self.answered as f32 / self.parts.len() as f32
    }

    fn ask_more(&mut self, game: &Game, context: &mut Context) {
        while self.asked < self.parts.len().min(self.answered + QUESTIONS_OUT) {
            context.ask(
                self.first_question + self.asked as u32,
                game.rules().fours(),
                Job::judge(game, self.target, self.asked),
            );
            self.asked += 1;
        }
    }
}
