//! The settings for the coach, which more than one page shows.

use super::{Response, Transition};
use crate::action::{Action, SettingsCommand as Command};
use crate::context::Context;
use crate::settings::cycle;
use crate::view::{Block, Row, Tone};
use twenty48_coach::Target;

pub fn blocks(context: &Context) -> Vec<Block> {
    let (language, tile) = (context.language(), context.player_target().tile());
    let row = |label, value: &str, command: fn(i8) -> Command| {
        Row::setting(label, value, |by| Action::Settings(command(by)), language)
    };
    let is_watching = context.preferences.settings().watching;
    let watching = if is_watching { language.on() } else { language.off() };
    let target =
        context.chosen_target().map_or(language.target_automatic(tile), |it| it.to_string());
    vec![
        Block::Rows(vec![row(language.watching(), watching, Command::Watching)]),
        Block::text(language.about_watching(), Tone::Faint),
        Block::Rows(vec![row(language.target_tile(), &target, Command::Target)]),
        Block::text(language.about_target(), Tone::Faint),
    ]
}

pub fn update(action: Action, context: &mut Context) -> Response {
    match action {
        Action::Settings(Command::Target(by)) => step_target(by, context),
        Action::Settings(Command::Watching(_)) => {
            context.change_settings(|settings| settings.watching = !settings.watching);
        }
        _ => return Ok(Transition::Pass),
    }
    Ok(Transition::Stay)
}

/// A game that is still in play takes the new target too. A finished one keeps its own.
fn step_target(by: i8, context: &mut Context) {
    let choices: Vec<_> = [None].into_iter().chain(Target::all().map(Some)).collect();
    let chosen = cycle(&choices, context.chosen_target(), by);
    context.asked_target = None;
    context.change_settings(|settings| settings.target = chosen);
    if !context.game().is_over() {
        let target = context.player_target();
        context.library.change_target(target);
    }
}
