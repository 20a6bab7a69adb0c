//! What a player sends to a friend.

use crate::clock::date_of_day;
use crate::context::Context;
use crate::options::shared_form;
use twenty48_rules::Mode;

pub fn share(context: &mut Context) {
    let (language, game) = (context.language(), context.game());
    let deals_it = shared_form(game, context.abilities.address.as_deref());
    let text = match game.rules().mode() {
        Mode::Daily { day } => {
            let streak = context.library.history().streak(context.now.day());
            let (date, score, top) = (date_of_day(day), game.score(), game.board().top());
            let result = match game.is_assisted() {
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
