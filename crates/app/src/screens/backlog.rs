//! Reviews the games that have no stored review, one at a time, behind the screen that wants them.

use super::replay::Work;
use crate::Language;
use crate::context::Context;
use crate::view::Block;
use std::collections::VecDeque;
use twenty48_coach::Target;
use twenty48_coach::question::Reply;
use twenty48_games::stats::Summary;
use twenty48_games::storage::GameId;
use twenty48_rules::Game;

#[derive(Default)]
pub struct Backlog {
    /// The first is being loaded or reviewed.
    games: VecDeque<GameId>,
    done: usize,
    reviewing: Option<(Game, Work)>,
    /// Each review numbers its questions from here on, so a reply to a stopped one is passed over.
    next_question: u32,
}

impl Backlog {
    pub fn new(games: impl IntoIterator<Item = GameId>) -> Self {
        Self { games: games.into_iter().collect(), ..Self::default() }
    }

    pub fn is_working(&self) -> bool {
        !self.games.is_empty()
    }

    /// The reviews that are done stay stored.
    pub fn stop(&mut self) {
        self.replace([]);
    }

    /// Reviews these games in place of those that were waiting.
    pub fn replace(&mut self, games: impl IntoIterator<Item = GameId>) {
        *self = Self { next_question: self.next_question, ..Self::new(games) };
    }

    /// Starts on the next game once the store has given it. One that cannot be read is passed over.
    pub fn advance(&mut self, context: &mut Context) {
        while let (None, Some(&id)) = (&self.reviewing, self.games.front()) {
            match context.library.fetch_in_background(id) {
                Ok(Some(game)) if game.moves() > 0 => {
                    let summary = context.library.history().find(id);
                    let target =
                        summary.map_or(Target::first_missed(&game), Summary::review_target);
                    let work = Work::start(&game, target, self.next_question, context);
                    self.next_question = work.questions().end;
                    self.reviewing = Some((game, work));
                }
                Ok(_) => self.next_game(),
                Err(_) => return,
            }
        }
    }

    /// Says whether that finished a game's review.
    pub fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) -> bool {
        let (Some((game, work)), Some(&id)) = (&mut self.reviewing, self.games.front()) else {
            return false;
        };
        let Some(review) = work.receive(number, reply, game, context) else { return false };
        context.library.keep_review(id, game, &review);
        self.next_game();
        true
    }

    pub fn progress(&self, language: Language) -> Option<Block> {
        let all = self.done + self.games.len();
        let begun = self.reviewing.as_ref().map_or(0.0, |(_, work)| work.share_done());
        self.is_working().then(|| Block::Progress {
            label: language.reviewing_game(self.done + 1, all),
            share: (self.done as f32 + begun) / all as f32,
        })
    }

    fn next_game(&mut self) {
        self.games.pop_front();
        (self.done, self.reviewing) = (self.done + 1, None);
    }
}
