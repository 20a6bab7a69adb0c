//! What the analysis board shows.

use super::editor::hex;
use super::{Analysis, Mode, bindings::*};
use crate::action::{Action, AnalysisCommand as Command};
use crate::binding::Binding;
use crate::context::Context;
use crate::screens::anywhere::{self, BACK};
use crate::view::{Block, Figure, Panel, Row, Tone, View};
use crate::{Key, Language, report};
use twenty48_rules::{Fours, Size};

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

impl Analysis {
    pub(super) fn view(&self, context: &Context) -> View {
        let (language, position) = (context.language(), self.position());
        let mut subtitle = vec![language.analysis().into(), position.board.size().to_string()];
        subtitle.extend((self.fours != Fours::CLASSIC).then(|| language.with_fours(self.fours)));
        // Done sits where Edit was, and Back stays first, so no button moves under a finger.
        let buttons = match self.mode {
            Mode::Playing => vec![BACK, UNDO, REDO, EDIT, PRACTISE],
            Mode::Editing(_) => vec![BACK.with_keys(&[]), HALVE, DOUBLE, CONFIRM, CLEAR],
            Mode::Placing(_) => vec![BACK.with_keys(&[]), UNDO, PLACE_TWO, PLACE_FOUR],
        };
        let mut view = View {
            bookmark: Some("analyse".into()),
            subtitle: subtitle.join(" · "),
            meters: vec![
                Figure::new(language.score(), language.number(position.score)),
                Figure::new(language.step(), format!("{}/{}", self.at, self.line.len() - 1)),
            ],
            side: Some(Panel::new(language.analysis(), blocks(self, context))),
            buttons: context.buttons(buttons.into_iter().chain(anywhere::quit_button(context))),
            ..context.position_view(position.board, self.target)
        };
        (view.board.takes_taps, view.board.takes_moves) = (true, true);
        view.board.cursor = self.cursor();
        view.board.advised =
            self.hint().and_then(|(hint, _)| hint.best).filter(|_| self.cursor().is_none());
        view
    }
}

fn blocks(analysis: &Analysis, context: &Context) -> Vec<Block> {
    let (language, board) = (context.language(), &analysis.position().board);
    let advice = match analysis.hint() {
        Some((hint, aim)) => {
            [report::hint_blocks(hint, aim, language), report::bars(hint, language)].concat()
        }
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
            let buttons = [TURN, MIRROR, by_hand].into_iter().chain(copies.into_iter().flatten());
            let step = |by| Action::Analysis(Command::Target(by));
            let target =
                Row::setting(language.target_tile(), analysis.target.on(board), step, language);
            let target = (board.size() == Size::CLASSIC).then(|| Block::Rows(vec![target]));
            [advice, target.into_iter().collect(), vec![Block::Buttons(context.buttons(buttons))]]
                .concat()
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
            let tools =
                [Block::Rows(size), Block::Buttons(context.buttons([TURN, MIRROR, CLEAR_BOARD]))];
            [vec![Block::text(how, Tone::Plain)], advice, tools.into()].concat()
        }
    }
}
