//! What can be done on the analysis board.

use crate::action::{Action, AnalysisCommand as Command};

bindings! {
    LEFT: Action::Move(Left), [Arrow(Left)], slide_left, help about_analysis_moves;
    UP: Action::Move(Up), [Arrow(Up)], slide_up, help about_analysis_moves;
    DOWN: Action::Move(Down), [Arrow(Down)], slide_down, help about_analysis_moves;
    RIGHT: Action::Move(Right), [Arrow(Right)], slide_right, help about_analysis_moves;
    UNDO: Action::Analysis(Command::Step(-1)), [Char('u')], undo,
        icon UNDO, help about_line, word typed_undo;
    REDO: Action::Analysis(Command::Step(1)), [Char('y')], redo,
        icon REDO, help about_line, word typed_redo;
    CONFIRM: Action::Analysis(Command::Confirm), [Enter], done, icon CHECK;
    EDIT: Action::Analysis(Command::Edit), [Char('e')], edit, icon PENCIL, help about_edit;
    HALVE: Action::Analysis(Command::Change(-1)), [Char('-')], halve, icon MINUS, help about_change;
    DOUBLE: Action::Analysis(Command::Change(1)), [Char('+'), Char('='), Char(' ')], double,
        icon PLUS, help about_change;
    CLEAR: Action::Analysis(Command::Digit(0)), [Char('0'), Char('.')], clear, icon BIN;
    CLEAR_BOARD: Action::Analysis(Command::ClearBoard), [], clear_board;
    TURN: Action::Analysis(Command::Turn), [Char('r')], turn, icon REDO, help about_turning;
    MIRROR: Action::Analysis(Command::Mirror), [Char('v')], mirror, icon MIRROR, help about_turning;
    BY_HAND: Action::Analysis(Command::ByHand), [Char('f')], new_tile, help about_by_hand;
    COPY_TEXT: Action::Analysis(Command::CopyText), [Char('c')], copy_text, help about_copying;
    COPY_HEX: Action::Analysis(Command::CopyHex), [Char('x')], copy_hex, help about_copying;
    COPY_LINK: Action::Analysis(Command::CopyLink), [Char('b')], copy_link, help about_copying;
    PRACTISE: Action::Analysis(Command::Practise), [Char('p')], practise,
        icon FLAG, help about_practise;
}
