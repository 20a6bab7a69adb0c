//! Keeps the log true about who made each move. In the log, autoplay lasts from its event until the
//! next event that is not a move.

use twenty48_rules::{Event, Game, Help};

const AUTOPLAY: Event = Event::Help(Help::Autoplay);

/// How far the log has been read, so that a long game is not searched again at every move.
#[derive(Default)]
pub struct Mover {
    events_read: usize,
    is_autoplay: bool,
}

impl Mover {
    /// The event that the log of `game` needs before a move by autoplay, or else by hand.
    pub fn event_before(&mut self, game: &Game, by_autoplay: bool) -> Option<Event> {
        let unread = game.log().get(self.events_read..).unwrap_or(game.log());
        if let Some(last) = unread.iter().rfind(|it| !matches!(it.event, Event::Move(..))) {
            self.is_autoplay = last.event == AUTOPLAY;
        }
        self.events_read = game.log().len();
        (self.is_autoplay != by_autoplay).then_some(if by_autoplay {
            AUTOPLAY
        } else {
            Event::Clock
        })
    }
}
