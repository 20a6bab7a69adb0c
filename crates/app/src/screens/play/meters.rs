//! The game beside the player's best: the meters, and a sprint's split times.

use super::stopwatch::Stopwatch;
use crate::Now;
use crate::clock::duration;
use crate::context::Context;
use crate::view::{Block, Figure, Panel, Tone};
use twenty48_games::stats::{Contest, Summary};
use twenty48_rules::{Milestone, Mode};

const SPLITS_SHOWN: usize = 8;

pub fn meters(stopwatch: &Stopwatch, context: &Context, now: Now) -> Vec<Figure> {
    let (language, ledger) = (context.language(), context.library.present());
    let (game, own) = (ledger.game(), ledger.summary());
    let time = match stopwatch.seconds_left(ledger, now) {
        Some(left) => Figure {
            tone: if left <= 10 && !game.is_over() { Tone::Bad } else { Tone::Plain },
            ..Figure::new(language.time_left(), duration(u64::from(left) * 1000))
        },
        None => Figure::new(language.time(), duration(stopwatch.read(ledger, now).into())),
    };
    let contenders = best_other_game(context).into_iter().chain(own.ranking().map(|_| &own));
    let best = contenders
        .max_by_key(|game| game.ranking())
        .map_or("-".into(), |game| language.best_result(game));
    vec![
        Figure::new(language.score(), language.number(game.score())),
        Figure::new(language.best(), best),
        Figure::new(language.moves(), language.number(game.moves())),
        time,
    ]
}

/// The best other game to compare with. An assisted game is compared with both assisted and
/// unassisted games, so that an undo does not lower the best shown. An unassisted game is compared
/// with unassisted ones only.
pub fn best_other_game(context: &Context) -> Option<&Summary> {
    let (present, history) = (context.library.present(), context.library.history());
    let kinds: &[bool] = if present.standing().is_assisted { &[false, true] } else { &[false] };
    let best =
        |&assisted| history.best(Contest::of(present.game().rules(), assisted), present.id());
    kinds.iter().filter_map(best).max_by_key(|game| game.ranking())
}

pub fn splits(context: &Context) -> Option<Panel> {
    let (language, game) = (context.language(), context.game());
    if game.rules().mode() != Mode::Sprint {
        return None;
    }
    let best_splits = best_other_game(context).map_or(&[][..], |best| &best.splits);
    let row = |&Milestone { tile, millis, .. }: &Milestone| {
        let gap = match best_splits.iter().find(|split| split.0 == tile) {
            Some(&(_, best)) if millis.abs_diff(best) < 100 => {
                format!("±{}", language.race_time(0))
            }
            Some(&(_, best)) if millis > best => format!("+{}", language.race_time(millis - best)),
            Some(&(_, best)) => format!("-{}", language.race_time(best - millis)),
            None => String::new(),
        };
        [tile.to_string(), language.race_time(millis), gap]
    };
    // The newest first, since a small screen shows only the top of a panel.
    let rows = game.milestones().iter().rev().take(SPLITS_SHOWN).map(row);
    let block = match game.milestones() {
        [] => Block::text(language.sprint_help(game.rules().goal()), Tone::Faint),
        _ => Block::table([language.tile(), language.time(), language.against_best()], rows),
    };
    Some(Panel::new(language.splits(), vec![block]))
}
