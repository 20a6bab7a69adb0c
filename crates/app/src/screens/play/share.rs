//! What a player sends to a friend.

use crate::clock::date_of_day;
use crate::context::Context;
use crate::options::shared_form;
use twenty48_games::stats::Summary;
use twenty48_rules::Mode;

pub fn share(context: &mut Context) {
    let (language, game) = (context.language(), context.game());
    let deals_it = shared_form(game, context.abilities.address.as_deref());
    let text = match game.rules().mode() {
        Mode::Daily { day } => {
            let history = context.library.history();
            let streak = history.streak(context.now.day());
            // An undo after the end goes on in an assisted copy, and the day's result stands.
            let present = context.library.present().summary();
            let mut attempts = history.attempts(day).map(|(_, attempt)| attempt);
            let unassisted = attempts.find(|it| present.assisted && it.over && !it.assisted);
            let Summary { score, top, assisted, .. } = *unassisted.unwrap_or(&present);
            let date = date_of_day(day);
            let result = match assisted {
                true => language.share_daily_assisted(&date, score, top, streak),
                false => language.share_daily(&date, score, top, streak),
            };
            format!("{result} · {deals_it}")
        }
        _ if game.is_dealt() => deals_it,
        _ => game.board().to_string(),
    };
    context.copy(text);
}
