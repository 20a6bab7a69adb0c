//! What the analysis board shows.

use super::{Analysis, Command, Mode, bindings::*};
use crate::binding::Binding;
use crate::context::Context;
use crate::screens::anywhere::{self, BACK};
use crate::view::{Block, Figure, Panel, Row, Scene, Tone, View};
use crate::{Action, Key, Language, report};
use twenty48_rules::{Board, Fours, Size};

const PLACE_TWO: Binding = Binding {
    action: Action::Analysis(Command::Digit(2)),
    keys: &[Key::Char('2')],
    label: Language::place_two,
    ..DOUBLE
};
const PLACE_FOUR: Binding = Binding {
    action: Action::Analysis(Command::Digit(4)),
    keys: &[Key::Char('4')],
    label: Language::place_four,
    ..DOUBLE
};

pub fn view(analysis: &Analysis, context: &Context) -> View {
    let (language, position) = (context.language(), analysis.position());
    let mut subtitle = vec![language.analysis().into(), position.board.size().to_string()];
    subtitle
        .extend((analysis.fours != Fours::CLASSIC).then(|| language.with_fours(analysis.fours)));
    let buttons = match analysis.mode {
        Mode::Playing => vec![BACK, UNDO, REDO, EDIT, PRACTISE],
        Mode::Editing(_) => vec![CONFIRM, HALVE, DOUBLE, CLEAR],
        Mode::Placing(_) => vec![UNDO, PLACE_TWO, PLACE_FOUR],
    };
    let mut view = View {
        title: position.board.top().value().max(2).to_string(),
        subtitle: subtitle.join(" · "),
        meters: vec![
            Figure::new(language.score(), language.number(position.score)),
            Figure::new(language.step(), format!("{}/{}", analysis.at, analysis.line.len() - 1)),
        ],
        side: Some(Panel::new(language.analysis(), blocks(analysis, context))),
        buttons: context.buttons(buttons.into_iter().chain(anywhere::quit_button(context))),
        ..View::of_board(position.board, Scene::Studying, context)
    };
    view.board.takes_taps = true;
    view.board.cursor = analysis.cursor();
    view.board.advised =
        analysis.hint().and_then(|it| it.best()).filter(|_| analysis.cursor().is_none());
    view
}

fn blocks(analysis: &Analysis, context: &Context) -> Vec<Block> {
    let (language, board) = (context.language(), &analysis.position().board);
    let advice = match analysis.hint() {
        Some(hint) => report::analysis_blocks(hint, language),
        None if analysis.can_be_judged() => {
            let thinking = || Block::text(language.thinking(), Tone::Faint);
            vec![context.solving_progress().unwrap_or_else(thinking)]
        }
        None if board.is_stuck() => vec![Block::text(language.no_legal_move(), Tone::Caution)],
        None => Vec::new(),
    };
    match analysis.mode {
        Mode::Placing(_) => vec![Block::text(language.place_tile(), Tone::Plain)],
        Mode::Playing => {
            let by_hand = match analysis.is_by_hand {
                true => BY_HAND.labelled(Language::new_tile_by_hand),
                false => BY_HAND,
            };
            let copies = [Some(COPY_TEXT), hex(board).map(|_| COPY_HEX), Some(COPY_LINK)];
            let buttons = [by_hand].into_iter().chain(copies.into_iter().flatten());
            [advice, vec![Block::Buttons(context.buttons(buttons))]].concat()
        }
        Mode::Editing(_) => {
            let side = |label, length: usize, command: fn(i8) -> Command| {
                Row::setting(label, length, |by| Action::Analysis(command(by)), language)
            };
            let size = vec![
                side(language.rows(), board.size().rows(), Command::Rows),
                side(language.columns(), board.size().columns(), Command::Columns),
            ];
            let how = match context.abilities.controls {
                crate::Controls::Touch => language.how_to_edit_by_touch(),
                _ => language.how_to_edit(),
            };
            let tools = [Block::Rows(size), Block::Buttons(context.buttons([CLEAR_BOARD]))];
            [vec![Block::text(how, Tone::Plain)], advice, tools.into()].concat()
        }
    }
}

/// A digit a cell, which only a 4x4 board with no tile past 32768 has. Some rows of 32768 would
/// be read back as the walls round a smaller board.
pub fn hex(board: &Board) -> Option<String> {
    let digits = board.cells().iter().map(|tile| char::from_digit(tile.exponent().into(), 16));
    let reads_back = |code: &String| code.parse() == Ok(*board);
    digits.collect::<Option<_>>().filter(|_| board.size() == Size::CLASSIC).filter(reads_back)
}
