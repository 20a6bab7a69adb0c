//! A game from a chosen position: how often the player makes the next big tile from there, beside
//! how often the coach does.

use super::bindings::AGAIN;
use crate::Language;
use crate::context::Context;
use crate::view::{Bar, Block, Panel, Tone};
use twenty48_coach::question::Job;
use twenty48_games::stats::Summary;
use twenty48_rules::{Board, Fours, Game, Seed, Tile};

/// The coach stops after this many tries, or sooner where each is long.
const MOST_TRIES: usize = 40;
const MOST_MOVES: usize = 30_000;
/// The coach does not try if the tile sum must grow by more than this to reach the goal.
const FURTHEST_GOAL: u64 = 8_192;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub made: usize,
    pub tries: usize,
}

/// The coach's tries at one position. They outlast the player's own, each of which is a new game.
#[derive(Default)]
pub struct CoachTries {
    position: Option<(Board, Tile, Fours)>,
    tally: Tally,
    /// Where the try under way stands.
    board: Option<Board>,
    /// How many stretches have been played in all, which numbers the next question.
    stretches: u32,
}

impl Tally {
    pub fn in_words(self, language: Language) -> String {
        language.made_of(self.made, self.tries)
    }
}

/// The player's unaided tries at making `goal` from the board with this text.
pub fn attempts(board: &str, goal: Tile, fours: Fours, context: &Context) -> Tally {
    let games = context.library.history().games().iter().map(|(_, game)| game);
    let tries = games
        .filter(|it| (it.practice.as_deref(), it.goal, it.fours) == (Some(board), goal, fours));
    let results: Vec<bool> = tries.filter_map(Summary::made_practice_goal).collect();
    Tally { made: results.iter().filter(|&&made| made).count(), tries: results.len() }
}

impl CoachTries {
    /// Has the coach play on, if the present game is practice and it has tries left.
    pub fn ask(&mut self, context: &mut Context) {
        let Some(game) = practice_game(context) else { return };
        let (start, rules) = (game.position(0).board, game.rules());
        if self.position != Some((start, rules.goal(), rules.fours())) {
            *self =
                Self { position: Some((start, rules.goal(), rules.fours())), ..Self::default() };
        }
        let is_near = rules.goal().value() <= start.sum() + FURTHEST_GOAL;
        let has_moves = self.stretches as usize * Job::STRETCH < MOST_MOVES || self.board.is_some();
        if is_near && has_moves && self.tally.tries < MOST_TRIES {
            let (number, board) = (self.stretches, Box::new(self.board.unwrap_or(start)));
            let seed = Seed::from_text("practice").nth(number.into());
            context.ask(number, rules.fours(), Job::PlayOn { board, seed, goal: rules.goal() });
        }
    }

    pub fn receive(&mut self, number: u32, board: Board, context: &mut Context) {
        let is_made = board.top() >= context.game().rules().goal();
        if number != self.stretches {
            return;
        }
        self.stretches += 1;
        self.board = Some(board).filter(|board| !is_made && !board.is_stuck());
        self.tally.made += usize::from(is_made);
        self.tally.tries += usize::from(self.board.is_none());
        self.ask(context);
    }

    pub fn panel(&self, context: &Context) -> Option<Panel> {
        let (language, game) = (context.language(), practice_game(context)?);
        let bar = |label: &str, tally: Tally| Bar {
            label: label.into(),
            share: tally.made as f32 / tally.tries.max(1) as f32,
            value: tally.in_words(language),
            tone: Tone::Plain,
        };
        let (start, rules) = (game.position(0).board.to_string(), game.rules());
        let mut bars =
            vec![bar(language.you(), attempts(&start, rules.goal(), rules.fours(), context))];
        let coach = self.tally;
        bars.extend((coach.tries > 0).then(|| bar(language.the_coach(), coach)));
        let blocks = vec![
            Block::text(language.make_from_here(game.rules().goal()), Tone::Plain),
            Block::Bars(bars),
            Block::Buttons(context.buttons([AGAIN])),
        ];
        Some(Panel::new(language.practice(), blocks))
    }
}

fn practice_game(context: &Context) -> Option<&Game> {
    let ledger = context.library.present();
    ledger.is_practice().then(|| ledger.game())
}
