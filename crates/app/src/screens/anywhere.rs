//! The bindings that hold on every screen, unless it uses the key for something else.

use crate::Quitting;
use crate::action::{Action, Page};
use crate::binding::Binding;
use crate::context::Context;

bindings! {
    NEW_GAME: Action::NEW_GAME, [Char('n')], new_game,
        icon PLUS, help about_new_game, word typed_new;
    SLOWER: Action::Pace(-1), [Char('-'), Char('_')], slower, icon MINUS, help about_pace;
    FASTER: Action::Pace(1), [Char('+'), Char('=')], faster, icon PLUS, help about_pace;
    GAMES: Action::Open(Page::Games), [Char('g')], games, icon CLOCK, help about_games;
    STATISTICS: Action::Open(Page::Statistics), [Char('t')], statistics,
        icon CHART, help about_statistics;
    MUTE: Action::Mute, [Char('m')], sound, help about_mute;
    BACK: Action::Back, [Escape, Backspace], back, icon BACK, word typed_back;
    HELP: Action::Open(Page::Help), [Char('?'), Char('？')], help, icon HELP, word typed_help;
    QUIT: Action::Quit, [Char('q')], quit, help quit, word typed_quit;
}

pub fn bindings(context: &Context) -> impl Iterator<Item = Binding> + use<> {
    let can_quit = context.abilities.quitting != Quitting::Impossible;
    BINDINGS.iter().copied().filter(move |binding| can_quit || binding.action != Action::Quit)
}

pub fn quit_button(context: &Context) -> Option<Binding> {
    (context.abilities.quitting == Quitting::ByButton).then_some(QUIT)
}
