//! Hints and autoplay: what the AI is doing with the board, and the panel that shows it.

use crate::context::Context;
use crate::screens::anywhere::{FASTER, SLOWER};
use crate::thinking::{Job, Rating};
use crate::view::{Bar, Block, Panel, Tone};
use twenty48_ai::Search;
use twenty48_rules::Direction;

#[derive(Default)]
pub struct Coach {
    state: State,
    /// The number of the last question. A reply to any other is stale.
    asked: u32,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    ThinkingOfHint,
    Hinting(Vec<Rating>),
    ChoosingMove {
        due: u64,
    },
    WaitingToMove {
        direction: Direction,
        due: u64,
    },
}

impl Coach {
    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::ChoosingMove { .. } | State::WaitingToMove { .. })
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::ThinkingOfHint | State::ChoosingMove { .. })
    }

    /// The move that a hint is showing.
    pub fn advised(&self) -> Option<Direction> {
        let State::Hinting(ranking) = &self.state else { return None };
        ranking.first().map(|best| best.direction)
    }

    /// Autoplay's next move, and when it is due.
    pub fn next_move(&self) -> Option<(Direction, u64)> {
        let State::WaitingToMove { direction, due } = self.state else { return None };
        Some((direction, due))
    }

    pub fn rest(&mut self) {
        self.state = State::Idle;
    }

    pub fn think_of_hint(&mut self, context: &mut Context) {
        if !matches!(self.state, State::ThinkingOfHint) {
            self.ask(State::ThinkingOfHint, false, context);
        }
    }

    pub fn choose_move(&mut self, due: u64, context: &mut Context) {
        let quickly = context.preferences.settings().is_hurried();
        self.ask(State::ChoosingMove { due }, quickly, context);
    }

    fn ask(&mut self, state: State, quickly: bool, context: &mut Context) {
        (self.state, self.asked) = (state, self.asked.wrapping_add(1));
        context.ask(self.asked, context.game().rules(), Job::advise(context.game(), quickly));
    }

    /// Says whether the reply was awaited.
    pub fn hear(&mut self, number: u32, ranking: Vec<Rating>) -> bool {
        if number != self.asked || !self.is_thinking() {
            return false;
        }
        self.state = match (&self.state, ranking.first()) {
            (_, None) => State::Idle,
            (&State::ChoosingMove { due }, Some(&Rating { direction, .. })) => {
                State::WaitingToMove { direction, due }
            }
            _ => State::Hinting(ranking),
        };
        true
    }

    pub fn panel(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        Some(match &self.state {
            State::Idle => return None,
            State::ThinkingOfHint => {
                Panel::new(language.hint(), vec![Block::text(language.thinking(), Tone::Faint)])
            }
            State::Hinting(ranking) => hint_panel(ranking, context)?,
            State::ChoosingMove { .. } | State::WaitingToMove { .. } => {
                let blocks = vec![
                    Block::text(context.pace_in_words(), Tone::Plain),
                    Block::Buttons(context.buttons([SLOWER, FASTER])),
                    Block::text(language.autoplay_help(), Tone::Faint),
                ];
                Panel::new(language.autoplay(), blocks)
            }
        })
    }
}

fn hint_panel(ranking: &[Rating], context: &Context) -> Option<Panel> {
    let (language, rules) = (context.language(), context.game().rules());
    let best = ranking.first()?.direction;
    let bar = |direction, share, value: &str, tone| Bar {
        label: language.direction_label(direction).into(),
        share,
        value: value.into(),
        tone,
    };
    let legal = ranking.iter().map(|&Rating { direction, loss }| {
        // Even a poor move gives up only a few percent, so the bars magnify small losses.
        let share = ((1.0 - loss) / (1.0 + 40.0 * loss)) as f32;
        let tenths = (loss * 1000.0).round() as u32;
        let behind = format!("-{}.{}%", tenths / 10, tenths % 10);
        match tenths {
            _ if direction == best => bar(direction, 1.0, language.verdict_best(), Tone::Good),
            0 => bar(direction, share, language.as_good(), Tone::Plain),
            1..10 => bar(direction, share, &behind, Tone::Plain),
            10..100 => bar(direction, share, &behind, Tone::Caution),
            _ => bar(direction, share, &behind, Tone::Bad),
        }
    });
    let is_blocked = |way: &Direction| ranking.iter().all(|rating| rating.direction != *way);
    let blocked = Direction::ALL.into_iter().filter(is_blocked);
    let blocked = blocked.map(|way| bar(way, 0.0, language.no_move(), Tone::Faint));
    // Only the network's values are points.
    let scale = match Search::uses_network(rules.size(), rules.fours()) {
        true => language.hint_scale(),
        false => language.hint_rough_scale(),
    };
    let blocks = vec![
        Block::text(language.best_move(best), Tone::Good),
        Block::Bars(legal.chain(blocked).collect()),
        Block::text(scale, Tone::Faint),
    ];
    Some(Panel::new(language.hint(), blocks))
}
