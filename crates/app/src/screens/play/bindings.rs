//! What can be done on the board.

use crate::action::{Action, Page, PlayCommand as Command, ReplayOf};
use crate::binding::Binding;

const fn study(review: bool) -> Action {
    Action::Open(Page::Replay(ReplayOf { game: None, review }))
}

// The digits are the arrows of a number pad.
bindings! {
    LEFT: Action::Move(Left), [Arrow(Left), Char('4')], slide_left, help about_sliding;
    UP: Action::Move(Up), [Arrow(Up), Char('8')], slide_up, help about_sliding;
    DOWN: Action::Move(Down), [Arrow(Down), Char('2')], slide_down, help about_sliding;
    RIGHT: Action::Move(Right), [Arrow(Right), Char('6')], slide_right, help about_sliding;
    UNDO: Action::Play(Command::Undo), [Char('u'), Backspace], undo,
        icon UNDO, help about_undo, word typed_undo;
    REDO: Action::Play(Command::Redo), [Char('y')], redo,
        icon REDO, help about_redo, word typed_redo;
    HINT: Action::Play(Command::Hint), [Char('i')], hint,
        icon BULB, help about_hint, word typed_hint;
    CONFIRM: Action::Play(Command::Confirm), [Enter], play, help about_confirm;
    AUTOPLAY: Action::Play(Command::Autoplay), [Char('o')], autoplay,
        icon ROBOT, help about_autoplay;
    PAUSE: Action::Play(Command::Pause), [Char('p'), Char(' ')], pause,
        icon PLAY_PAUSE, help about_pause;
    MENU: Action::Open(Page::Menu), [Escape], menu, icon MENU, help about_menu, word typed_menu;
    REVIEW: study(true), [Char('r')], review, icon REVIEW, help about_review;
    REPLAY: study(false), [Char('v')], replay, icon PLAY, help about_replay;
    SHARE: Action::Play(Command::Share), [Char('c')], share, icon SHARE, help about_share;
    LEARN: Action::Open(Page::Lessons), [Char('e')], learn_to_play,
        icon BOOK, help about_learn, word typed_learn;
    MOVE_ANYWAY: Action::Play(Command::MoveAnyway), [], move_anyway, icon MORE;
    AGAIN: Action::Play(Command::Again), [Char('b')], again, icon UNDO;
    KEEP_PLAYING: Action::Play(Command::KeepPlaying), [], keep_playing, icon PLAY;
    DAILY: Action::Play(Command::Daily), [], daily_game, icon FLAG;
    EXPORT: Action::Play(Command::Export), [], export_this, icon SAVE;
    RESCUE: Action::Play(Command::Rescue), [], export, icon SAVE;
}

pub const SLIDES: [Binding; 4] = [LEFT, UP, DOWN, RIGHT];
