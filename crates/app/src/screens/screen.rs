//! What a screen is, and what it can answer.

use crate::Now;
use crate::action::{Action, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::event::Incoming;
use crate::view::{Button, Panel, View};
use twenty48_coach::Target;
use twenty48_coach::question::Reply;
use twenty48_games::library::{Ledger, Waiting};
use twenty48_rules::{Board, Direction, Fours};

/// A screen holds its own state, and is either a page or a board.
pub trait Screen {
    /// A page is shown in place of the board under it. The router moves through its rows, and
    /// adds its Back button.
    fn page(&self, _context: &Context) -> Option<Panel> {
        None
    }

    /// The buttons of a page, beside Back.
    fn page_buttons(&self, _context: &Context) -> Vec<Button> {
        Vec::new()
    }

    /// The row of a page that is selected when it opens.
    fn first_row(&self) -> usize {
        0
    }

    /// Whether it shows a part of itself that Back should close, leaving the rest open.
    fn has_inner_screen(&self) -> bool {
        false
    }

    fn close_inner_screen(&mut self) {}

    fn board(&self, _context: &Context, _now: Now) -> Option<View> {
        None
    }

    /// Whether its subject is a board of its own. The router then lets no move, undo or hint that
    /// it passes on reach the game underneath.
    fn has_own_board(&self, context: &Context) -> bool {
        self.page(context).is_none()
    }

    /// The bindings that hold now. Of two with the same key, the first counts.
    fn bindings(&self) -> Vec<Binding> {
        Vec::new()
    }

    fn swipe(&self, _direction: Direction) -> Option<Action> {
        None
    }

    /// Handles an action. It must change nothing before returning a `Halt`, since an action that
    /// waits for the store is run again.
    fn update(&mut self, _action: Action, _context: &mut Context) -> Response {
        Ok(Transition::Pass)
    }

    /// Says whether it has dealt with a file or pasted text.
    fn take_file(&mut self, _incoming: &Incoming, _context: &mut Context) -> bool {
        false
    }

    /// Called on the bottom screen when a game has been put on the board.
    fn show_game(&mut self, _context: &mut Context) {}

    /// Called after every event, for work that goes on by itself.
    fn advance(&mut self, _context: &mut Context) {}

    /// Called before every event while this is the uppermost screen.
    fn tick(&mut self, _context: &mut Context) {}

    fn next_wake(&self, _context: &Context, _now: Now) -> Option<u64> {
        None
    }

    fn wake(&mut self, _context: &mut Context) {}

    /// The player has stopped looking: another screen covers this one, or the program is hidden.
    fn hide(&mut self, _context: &mut Context) {}

    /// The AI's reply to this screen's question `number`.
    fn receive(&mut self, _number: u32, _reply: Reply, _context: &mut Context) {}

    fn is_thinking(&self) -> bool {
        false
    }

    /// The AI has failed, and no reply will come.
    fn stop_thinking(&mut self) {}
}

pub type Response<T = Transition> = Result<T, Halt>;

pub enum Transition {
    Stay,
    /// The action is for a screen further down.
    Pass,
    Open(Page),
    /// Opens the analysis board on this position, with these odds of a 4 and this target.
    Analyse(Box<Board>, Fours, Target),
    /// Closes all that covers this screen.
    ReturnTo(Page),
    /// Closes every screen and shows the board, with this game or else the present one.
    Play(Option<Box<Ledger>>),
    Quit,
}

/// Why an action was not done.
pub enum Halt {
    /// It is done again when the store answers.
    Waiting,
    /// It cannot be done now, for this reason.
    Refused(&'static str),
    /// It went wrong, as this sentence says.
    Failed(String),
}

impl From<Waiting> for Halt {
    fn from(_: Waiting) -> Self {
        Self::Waiting
    }
}
