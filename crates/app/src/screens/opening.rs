//! Which game goes on the board: a new one, the day's, a past one or an imported one.

use super::{Halt, Response, Transition};
use crate::LaunchOptions;
use crate::context::Context;
use crate::view::Tone;
use twenty48_games::stats::{Listed, Summary};
use twenty48_games::storage::GameId;
use twenty48_games::{fair_goal, import};
use twenty48_rules::{Game, Mode, Rules, Tile};

/// Resumes the present game if it fits the options, or else starts one that does.
pub fn apply(options: LaunchOptions, context: &mut Context) -> Response {
    let language = context.language();
    context.asked_target = options.target.or(context.asked_target);
    if let Some(page) = options.page {
        return Ok(Transition::Open(page));
    }
    if let Some(board) = options.analyse {
        return Ok(Transition::Analyse(
            Box::new(board),
            options.fours.unwrap_or_default(),
            context.player_target(),
        ));
    }
    let rules = match options.rules(context.now.day()) {
        Ok(Some(rules)) => rules,
        Ok(None) if options.new => return Ok(start(next_game(context), false, context)),
        Ok(None) => return Ok(resume_present(context)),
        Err(error) => return Err(Halt::Failed(language.link_error(&error))),
    };
    let game = options.deal(rules, context.library.random_seed());
    let game = game.map_err(|error| Halt::Failed(language.link_error(&error)))?;
    if let Mode::Daily { day } = rules.mode() {
        return daily(game, day, options.new, context);
    }
    let present = context.game();
    let is_own_deal = present.is_dealt() && !context.library.present().is_imported();
    let has_seed = options.seed.is_none_or(|seed| seed == present.seed() && is_own_deal);
    let fits =
        present.rules() == rules && has_seed && !present.is_over() && options.board.is_none();
    if fits && !options.new {
        Ok(resume_present(context))
    } else if options.names_tiles() {
        seeded(game, options.new, context)
    } else {
        Ok(start(game, false, context))
    }
}

/// Resumes the player's unfinished game with this seed and these rules. A new one is assisted if
/// they have seen its tiles.
fn seeded(game: Game, is_new: bool, context: &mut Context) -> Response {
    let seen: Vec<&Listed> = context.library.fresh_history()?.with_tiles_of(&game).collect();
    let rules = game.rules();
    let can_resume = |it: &Summary| {
        (it.mode, it.goal, it.fours) == (rules.mode(), rules.goal(), rules.fours())
            && !it.over
            && !it.imported
    };
    let unfinished = seen.iter().filter(|(_, it)| can_resume(it)).min_by_key(|(_, it)| it.assisted);
    match unfinished.filter(|_| !is_new) {
        Some(&&(id, _)) => resume(id, context),
        None if seen.is_empty() => Ok(start(game, false, context)),
        None => Ok(start_assisted(&game, context.language().tiles_seen(), context)),
    }
}

fn start_assisted(game: &Game, reason: &str, context: &mut Context) -> Transition {
    let transition = start(game.branch(0), false, context);
    context.notify(reason, Tone::Caution);
    transition
}

fn daily(game: Game, day: u16, is_new: bool, context: &mut Context) -> Response {
    let language = context.language();
    let attempts = context.library.fresh_history()?.attempts(day);
    // An attempt that is under way, or else the first.
    let attempt = attempts.min_by_key(|(_, game)| (game.over, game.assisted, game.started));
    let attempt = attempt.map(|(id, game)| (*id, game.over));
    if let Some((id, is_over)) = attempt.filter(|_| !is_new) {
        let transition = resume(id, context)?;
        if is_over {
            context.notify(language.daily_finished(), Tone::Plain);
        }
        return Ok(transition);
    }
    let is_seen = context.library.history().with_tiles_of(&game).next().is_some();
    if is_seen || context.preferences.settings().deleted_daily == Some(day) {
        Ok(start_assisted(&game, language.second_attempt(), context))
    } else {
        Ok(start(game, false, context))
    }
}

/// A game by the present one's rules. There is one daily game a day, so a classic one follows it.
pub fn next_game(context: &mut Context) -> Game {
    let rules = context.game().rules();
    let rules = if matches!(rules.mode(), Mode::Daily { .. }) { Rules::default() } else { rules };
    let rules = rules.with_goal(next_goal(context)).unwrap_or(rules);
    // An imported game may bring a move limit.
    let rules = rules.with_move_limit(Rules::MAX_MOVES).unwrap_or(rules);
    Game::new(rules, context.library.random_seed())
}

/// The goal of a game that follows the present one. A sprint is run again to the same goal, and one
/// that the player chose is kept. A goal from a link, a flag or practice was for that game alone.
pub fn next_goal(context: &Context) -> Tile {
    let (rules, chosen) = (context.game().rules(), context.preferences.settings().goal);
    let is_kept = rules.mode() == Mode::Sprint || chosen == Some(rules.goal());
    if is_kept { rules.goal() } else { fair_goal(rules.size()) }
}

pub fn start(game: Game, imported: bool, context: &mut Context) -> Transition {
    let language = context.language();
    context.announce(language.started(&game.rules().size().to_string()));
    let present = context.library.present();
    if present.game().moves() > 0 && !present.game().is_over() && !present.is_practice() {
        context.notify(language.last_game_kept(), Tone::Faint);
    }
    Transition::Play(Some(context.library.create(game, imported)))
}

pub fn resume(id: GameId, context: &mut Context) -> Response {
    let language = context.language();
    let ledger = Box::new(context.library.fetch(Some(id))?.clone());
    context.announce(language.resumed_at(ledger.game().score(), ledger.game().moves()));
    Ok(Transition::Play(Some(ledger)))
}

fn resume_present(context: &mut Context) -> Transition {
    let game = context.game();
    context.announce(context.language().resumed_at(game.score(), game.moves()));
    Transition::Play(None)
}

/// `text` may also hold what *Share* copied.
pub fn import(text: &str, context: &mut Context) -> Response {
    let language = context.language();
    match LaunchOptions::from_shared(text) {
        Some(Ok(options)) => return apply(options, context),
        Some(Err(error)) => {
            return Err(Halt::Failed(language.link_error(&error)));
        }
        None => {}
    }
    let game = import::read(text, context.library.random_seed());
    let game =
        game.map_err(|error| Halt::Failed(language.import_failed(&language.import_error(&error))))?;
    if let Some(id) = context.library.fresh_history()?.same_game(&Summary::of_import(&game, 0, 0)) {
        let transition = resume(id, context)?;
        context.notify(language.already_imported(), Tone::Good);
        return Ok(transition);
    }
    let imported = language.imported(game.score(), game.moves());
    let transition = start(game, true, context);
    context.notify(imported, Tone::Good);
    Ok(transition)
}
