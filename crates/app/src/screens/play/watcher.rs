//! The coach that watches: it judges each move before it is made, and holds back a blunder.

use super::bindings::{KEEP_PLAYING, MOVE_ANYWAY, SLIDES};
use crate::action::Action;
use crate::binding::Binding;
use crate::clock::NOTICING_MILLIS;
use crate::context::Context;
use crate::view::{Banner, Icon, Tone};
use crate::{Key, Language, report};
use std::collections::VecDeque;
use twenty48_coach::question::Job;
use twenty48_coach::{Judgement, Source, Verdict, is_rough_for};
use twenty48_rules::Direction;

/// While the coach is slow to answer, as when it is first downloaded, this many moves wait for it.
const MOST_WAITING: usize = 16;

const THINK_AGAIN: Binding = Binding {
    label: Language::think_again,
    keys: &[Key::Enter],
    icon: Some(Icon::BULB),
    ..KEEP_PLAYING
};

#[derive(Default)]
pub struct Watcher {
    state: State,
    /// The moves that have come while an earlier one was being judged.
    waiting: VecDeque<Direction>,
    /// The number of the last question. A reply to any other is stale.
    asked: u32,
    /// Once the coach has failed, moves go unjudged, so that the game can still be played.
    has_failed: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Judging(Direction),
    Passed(Direction),
    /// A blunder, and when it was last tried.
    Holding(Box<Judgement>, u64),
}

/// A race is not watched, nor a game that the coach can only guess at.
pub fn is_watching(context: &Context) -> bool {
    let game = context.game();
    context.preferences.settings().watching
        && !game.is_over()
        && !game.rules().mode().is_timed()
        && !is_rough_for(game.rules().size(), game.rules().fours())
}

impl Watcher {
    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::Judging(_))
    }

    /// Whether a move is being judged or held back.
    pub fn has_move(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    /// The blunder that is being held back.
    pub fn held(&self) -> Option<&Judgement> {
        if let State::Holding(judged, _) = &self.state { Some(judged) } else { None }
    }

    /// Forgets every move that has not been made.
    pub fn stop(&mut self) {
        self.state = State::Idle;
        self.waiting.clear();
    }

    pub fn fail(&mut self) {
        if let State::Judging(way) = self.state {
            (self.state, self.has_failed) = (State::Passed(way), true);
        }
    }

    /// Takes a move from the player. The held move is let through when it is made again, but not by
    /// a key that is held down or a hand that has yet to notice.
    pub fn offer(&mut self, way: Direction, context: &Context) {
        let now = context.now.millis;
        let is_too_soon = |tried: u64| context.is_live() && now < tried + NOTICING_MILLIS;
        match &mut self.state {
            State::Holding(judged, tried) if is_too_soon(*tried) && judged.played == way => {
                *tried = now;
            }
            State::Holding(_, tried) if is_too_soon(*tried) => {}
            State::Holding(judged, _) if judged.played == way => self.let_through(),
            State::Holding(..) => (self.state, self.waiting) = (State::Idle, [way].into()),
            _ if self.waiting.len() < MOST_WAITING => self.waiting.push_back(way),
            _ => {}
        }
    }

    pub fn let_through(&mut self) {
        if let Some(way) = self.held().map(|judged| judged.played) {
            self.state = State::Passed(way);
        }
    }

    /// The next move that may be made now. If it has to be judged first, this asks the coach.
    pub fn next_move(&mut self, context: &mut Context) -> Option<Direction> {
        let way = match self.state {
            State::Passed(way) => {
                self.state = State::Idle;
                return Some(way);
            }
            State::Idle => self.waiting.pop_front()?,
            State::Judging(_) | State::Holding(..) => return None,
        };
        let job = Job::judge_move(context.game().board(), way, context.game_target());
        let Some(job) = job.filter(|_| !self.has_failed) else { return Some(way) };
        (self.state, self.asked) = (State::Judging(way), self.asked.wrapping_add(1));
        context.ask(self.asked, context.game().rules().fours(), job);
        None
    }

    /// Says whether this reply has held a move back.
    pub fn receive(&mut self, number: u32, judged: Option<Judgement>, now: u64) -> bool {
        let (State::Judging(way), true) = (&self.state, number == self.asked) else { return false };
        let is_blunder =
            |it: &Judgement| it.verdict == Verdict::Blunder && it.hint.source != Source::General;
        self.state = match judged.filter(is_blunder) {
            Some(blunder) => {
                self.waiting.clear();
                State::Holding(Box::new(blunder), now)
            }
            None => State::Passed(*way),
        };
        self.held().is_some()
    }

    pub fn banner(&self, context: &Context) -> Option<Banner> {
        let (language, judged) = (context.language(), self.held()?);
        let slide = SLIDES.iter().find(|it| it.action == Action::Move(judged.played))?;
        let buttons = context.buttons([THINK_AGAIN, MOVE_ANYWAY.with_keys(slide.keys)]);
        let lines = Vec::from_iter(report::reason(judged, language));
        Some(Banner::new(language.blunder_ahead(), Tone::Caution, lines, buttons))
    }
}
