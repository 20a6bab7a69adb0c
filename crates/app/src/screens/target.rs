//! The setting for the target tile, which more than one page shows.

use crate::action::{Action, SettingsCommand};
use crate::context::Context;
use crate::settings::cycle;
use crate::view::Row;
use twenty48_coach::Target;

pub fn row(context: &Context) -> Row {
    let (language, tile) = (context.language(), context.player_target().tile());
    let value =
        context.chosen_target().map_or(language.target_automatic(tile), |it| it.to_string());
    let step = |by| Action::Settings(SettingsCommand::Target(by));
    Row::setting(language.target_tile(), value, step, language)
}

/// A game that is still in play takes the new target too. A finished one keeps its own.
pub fn step(by: i8, context: &mut Context) {
    let choices: Vec<_> = [None].into_iter().chain(Target::all().map(Some)).collect();
    let chosen = cycle(&choices, context.chosen_target(), by);
    context.asked_target = None;
    context.change_settings(|settings| settings.target = chosen);
    if !context.game().is_over() {
        let target = context.player_target();
        context.library.change_target(target);
    }
}
