//! Hints and autoplay.

use super::App;
use crate::thinking::{Answer, Question, Rating};
use crate::view::Tone;
use crate::{Effect, Front};
use twenty48_rules::{Direction, Event, Help, Refusal};

/// With less time than this for a move, autoplay thinks less and makes no sound.
const HURRIED_MILLIS: u32 = 100;

/// What the AI is doing with the board as it stands. Each `asked` is a question's id.
pub enum Coach {
    Idle,
    Pondering { asked: u32 },
    Hinting(Vec<Rating>),
    Choosing { asked: u32, due: u64 },
    Waiting { direction: Direction, due: u64 },
}

impl Coach {
    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Choosing { .. } | Self::Waiting { .. })
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Pondering { .. } | Self::Choosing { .. })
    }

    pub fn due(&self) -> Option<u64> {
        if let Self::Waiting { due, .. } = *self { Some(due) } else { None }
    }
}

impl App {
    pub(super) fn ask_for_hint(&mut self) {
        self.return_to_board();
        if self.game().is_over() {
            self.refuse(Refusal::Over, None);
        } else if !matches!(self.coach, Coach::Pondering { .. }) {
            self.coach = Coach::Pondering { asked: self.ask(false) };
        }
    }

    pub(super) fn toggle_autoplay(&mut self) {
        let language = self.language();
        if self.coach.is_playing() {
            self.coach = Coach::Idle;
            return self.announce(language.autoplay_stopped());
        }
        self.return_to_board();
        let started = match self.game().is_over() {
            true => Err(Refusal::Over),
            false => self.log(Event::Help(Help::Autoplay)),
        };
        if let Err(refusal) = started {
            return self.refuse(refusal, None);
        }
        self.is_celebrating = false;
        self.announce(language.autoplay_help());
        self.choose_by(self.now.millis);
    }

    pub(super) fn advised(&mut self, answer: Answer) {
        let direction = answer.ranking[0].direction;
        match self.coach {
            Coach::Pondering { asked } if asked == answer.id => {
                if let Err(refusal) = self.log(Event::Help(Help::Hint)) {
                    self.coach = Coach::Idle;
                    return self.refuse(refusal, None);
                }
                self.announce(self.language().best_move(direction));
                self.coach = Coach::Hinting(answer.ranking);
            }
            Coach::Choosing { asked, due } if asked == answer.id => {
                self.coach = Coach::Waiting { direction, due };
                self.autoplay_if_due();
            }
            _ => {}
        }
    }

    pub(super) fn autoplay_if_due(&mut self) {
        let Coach::Waiting { direction, due } = self.coach else { return };
        if due > self.now.millis {
            return;
        }
        let moves = self.game().moves();
        self.make_move(direction, !self.is_hurried() || self.front == Front::Plain);
        if self.game().is_over() || self.game().moves() == moves {
            self.coach = Coach::Idle;
            return;
        }
        if std::mem::take(&mut self.is_celebrating) {
            self.notify(self.language().playing_on(self.game().rules().goal()), Tone::Good);
        }
        self.choose_by(self.now.millis + u64::from(self.preferences.settings.millis_a_move()));
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.preferences.settings.millis_a_move() < HURRIED_MILLIS
    }

    fn choose_by(&mut self, due: u64) {
        self.coach = Coach::Choosing { asked: self.ask(self.is_hurried()), due };
    }

    fn ask(&mut self, quickly: bool) -> u32 {
        let id = self.next_question;
        self.next_question = id.wrapping_add(1);
        self.effects.push(Effect::Think(Question::advise(id, self.game(), quickly)));
        id
    }
}
