//! What is said beside the board: paused, won, over, or another day's game.

use super::bindings::{AGAIN, DAILY, KEEP_PLAYING, PAUSE, REVIEW, SHARE};
use super::meters::best_other_game;
use crate::binding::Binding;
use crate::clock::date_of_day;
use crate::context::Context;
use crate::screens::anywhere::NEW_GAME;
use crate::view::{Banner, Tone};
use crate::{Key, Language, Now};
use twenty48_rules::{Ending, Mode};

const TODAYS_GAME: Binding = Binding { label: Language::todays_game, keys: &[Key::Enter], ..DAILY };

fn banner(
    title: &str,
    tone: Tone,
    lines: Vec<String>,
    buttons: &[Binding],
    context: &Context,
) -> Banner {
    Banner::new(title, tone, lines, context.buttons(buttons.iter().copied()))
}

pub fn paused(is_board_hidden: bool, context: &Context) -> Banner {
    let language = context.language();
    let lines = Vec::from_iter(is_board_hidden.then(|| language.board_hidden().into()));
    banner(language.paused(), Tone::Plain, lines, &[PAUSE.labelled(Language::resume)], context)
}

pub fn won(context: &Context) -> Banner {
    let (language, lines) = (context.language(), Vec::from_iter(goal_reached(context)));
    let buttons = match context.library.present().is_practice() {
        true => [AGAIN, KEEP_PLAYING],
        false => [KEEP_PLAYING.with_keys(&[Key::Enter]), NEW_GAME],
    };
    banner(language.you_win(), Tone::Good, lines, &buttons, context)
}

/// Says which day's game this is, if it is a daily game from before today.
pub fn earlier_day(context: &Context, now: Now) -> Option<String> {
    let Mode::Daily { day } = context.game().rules().mode() else { return None };
    (day < now.day()).then(|| context.language().daily_of(&date_of_day(day)))
}

pub fn not_today(line: String, context: &Context) -> Banner {
    let buttons = [TODAYS_GAME, KEEP_PLAYING.labelled(Language::play_this_one)];
    banner(context.language().not_today(), Tone::Caution, vec![line], &buttons, context)
}

pub fn over(ending: Ending, has_just_won: bool, context: &Context, now: Now) -> Banner {
    let (language, own) = (context.language(), context.library.present().summary());
    let (title, tone) = match ending {
        Ending::Goal => (language.you_win(), Tone::Good),
        _ if has_just_won => (language.won_and_over(), Tone::Good),
        Ending::Time => (language.time_up(), Tone::Plain),
        _ => (language.game_over(), Tone::Plain),
    };
    let mut lines = vec![match ending {
        Ending::Goal => language.sprinted(own.goal, &language.race_time(own.millis)),
        _ => language.result(own.score, own.top),
    }];
    lines.extend(goal_reached(context).filter(|_| ending != Ending::Goal));
    lines.extend((ending == Ending::Moves).then(|| language.move_limit().into()));
    if best_other_game(context).is_some_and(|best| own.ranking() > best.ranking()) {
        let best = if own.assisted { language.new_assisted_best() } else { language.new_best() };
        lines.push(best.into());
    }

    let mut buttons = vec![REVIEW, NEW_GAME];
    if own.practice.is_some() {
        buttons = vec![AGAIN, REVIEW];
    } else if let Some(line) = earlier_day(context, now) {
        lines.push(line);
        buttons = vec![TODAYS_GAME, REVIEW, SHARE];
    } else if let Mode::Daily { .. } = own.mode {
        lines.push(language.streak_line(context.library.history().streak(now.day())));
        buttons.push(SHARE);
    }
    buttons.retain(|button| own.moves > 0 || button.action != REVIEW.action);
    banner(title, tone, lines, &buttons, context)
}

fn goal_reached(context: &Context) -> Option<String> {
    let game = context.game();
    let win = game.milestones().iter().find(|milestone| milestone.tile == game.rules().goal())?;
    Some(context.language().reached(win.tile, win.moves))
}
