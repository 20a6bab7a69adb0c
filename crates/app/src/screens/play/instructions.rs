//! What a new game says about how to play.

use super::bindings::LEARN;
use crate::Controls;
use crate::context::Context;
use crate::view::Instructions;

/// How to play is shown for this many moves.
const OPENING_MOVES: usize = 10;

pub fn instructions(context: &Context) -> Option<Instructions> {
    let (language, game) = (context.language(), context.game());
    if game.moves() >= OPENING_MOVES || game.is_won() {
        return None;
    }
    let goal = game.rules().goal();
    let text = match how_to_move(context) {
        Some(how) => format!("{how} {}", language.intro_goal(goal)),
        None => language.how_to_play(goal),
    };
    let is_newcomer = context.preferences.settings().lessons.iter().next().is_none()
        && !context.library.history().own().any(|(_, game)| game.won);
    Some(Instructions { text, button: is_newcomer.then(|| LEARN.button(language)) })
}

/// `None` where moves are typed, since the game's first line has said how.
pub fn how_to_move(context: &Context) -> Option<&'static str> {
    let language = context.language();
    match context.abilities.controls {
        Controls::Touch => Some(language.intro_swipe()),
        Controls::Keys if context.abilities.graphics => Some(language.intro_drag()),
        Controls::Keys => Some(language.intro_keys()),
        Controls::Lines => None,
    }
}
