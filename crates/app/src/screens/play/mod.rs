//! The game being played. It is always at the bottom of the stack.

mod banner;
mod bindings;
mod coach;
mod instructions;
mod meters;
mod mover;
mod moves;
mod practice;
mod refusal;
mod share;
mod stopwatch;
mod watcher;

pub use bindings::*;
pub use instructions::how_to_move;
pub use practice::attempts;
pub use refusal::refuse;
pub use stopwatch::is_race_under_way;

use super::anywhere::{self, HELP, NEW_GAME};
use super::{Response, Screen, Transition, opening};
use crate::action::{Action, Page, PlayCommand as Command};
use crate::binding::Binding;
use crate::context::{Context, top_cells};
use crate::sound::Cue;
use crate::view::{Banner, MotionKind, Panel, Scene, Tone, View};
use crate::{Effect, Key, Language, LaunchOptions, Now};
use coach::Coach;
use mover::Mover;
use practice::CoachTries;
use stopwatch::Stopwatch;
use twenty48_coach::question::Reply;
use twenty48_rules::{Board, Direction, Mode};
use watcher::{Watcher, is_watching};

#[derive(Default)]
pub struct Play {
    stopwatch: Stopwatch,
    coach: Coach,
    coach_tries: CoachTries,
    watcher: Watcher,
    mover: Mover,
    is_paused: bool,
    /// When the goal was made, while its banner shows.
    won_at: Option<u64>,
    /// The last day on which the player chose to go on with this game, by a move or a button.
    chosen_on: Option<u16>,
}

impl Screen for Play {
    fn board(&self, context: &Context, now: Now) -> Option<View> {
        let ledger = context.library.present();
        let game = ledger.game();
        let tiles = match self.is_board_hidden(context) {
            true => Board::empty(game.rules().size()),
            false => *game.board(),
        };
        let mut view = View {
            meters: meters::meters(&self.stopwatch, context, now),
            banner: self.banner(context, now),
            side: self
                .coach
                .panel(context)
                .or_else(|| self.watcher_panel(context))
                .or_else(|| meters::splits(context))
                .or_else(|| self.coach_tries.panel(context)),
            buttons: context.buttons(self.buttons(context)),
            ..context.game_view(game, ledger.standing(), tiles, Scene::Playing)
        };
        if view.banner.is_none() && view.side.is_none() {
            view.instructions = instructions::instructions(context);
        }
        view.board.takes_moves = !game.is_over();
        view.board.advised = self.coach.advised();
        if let Some(held) = self.watcher.held() {
            view.side = None;
            view.board.played = Some((held.played, Tone::Bad));
            view.board.marked = held.marks.before.clone();
        } else if self.won_at.is_some() {
            view.board.marked = top_cells(&tiles);
        }
        Some(view)
    }

    fn bindings(&self) -> Vec<Binding> {
        let stop = self.coach.is_playing().then_some(AUTOPLAY.with_keys(&[Key::Escape]));
        stop.into_iter().chain(BINDINGS.iter().copied()).collect()
    }

    fn swipe(&self, direction: Direction) -> Option<Action> {
        Some(Action::Move(direction))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Play(command) => return self.run_command(command, context),
            Action::Move(direction) => {
                self.player_moves(direction, context);
                return Ok(Transition::ReturnTo(Page::Play));
            }
            Action::Pace(by) => context.change_pace(by, self.coach.is_playing()),
            Action::Back => self.coach.stop(),
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn show_game(&mut self, context: &mut Context) {
        *self = Self { coach_tries: std::mem::take(&mut self.coach_tries), ..Self::default() };
        context.feedback.stop_animation();
        if context.game().moves() == 0 {
            context.animate(MotionKind::of_deal(context.game().board()), false);
        }
        // A day has one unassisted attempt, so say this before the first move spends it.
        let is_daily = matches!(context.game().rules().mode(), Mode::Daily { .. });
        if is_daily && is_watching(context) && !context.library.present().standing().is_assisted {
            context.notify(context.language().watched_is_assisted(), Tone::Caution);
        }
        self.announce_banner(context);
        self.coach_tries.ask(context);
    }

    fn advance(&mut self, context: &mut Context) {
        self.make_watched_moves(context);
    }

    fn tick(&mut self, context: &mut Context) {
        if self.stopwatch.watch(context) {
            self.hide(context);
            self.won_at = None;
            context.sound(Cue::Over);
            self.announce_banner(context);
        }
    }

    fn next_wake(&self, context: &Context, now: Now) -> Option<u64> {
        let is_todays = context.game().rules().mode() == Mode::Daily { day: now.day() };
        let midnight = is_todays.then(|| now.millis + now.millis_to_next_day());
        let autoplay = self.coach.next_move().map(|(_, due)| due);
        [self.stopwatch.next_tick(context, now), autoplay, midnight].into_iter().flatten().min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.autoplay_if_due(context);
    }

    fn hide(&mut self, context: &mut Context) {
        self.coach.stop();
        self.watcher.stop();
        self.stopwatch.stop(context);
    }

    fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Hint(..) | Reply::Move(_) => {
                let is_awaited = self.coach.receive(number, reply);
                if is_awaited {
                    self.note_hint(context);
                    self.autoplay_if_due(context);
                }
            }
            Reply::Judgements(mut judged) => {
                let is_held = self.watcher.receive(number, judged.pop(), context.now.millis);
                if is_held {
                    self.note_warning(context);
                }
            }
            Reply::Played(board) => self.coach_tries.receive(number, *board, context),
            _ => {}
        }
    }

    fn is_thinking(&self) -> bool {
        self.coach.is_thinking() || self.watcher.is_thinking()
    }

    fn stop_thinking(&mut self) {
        self.coach.stop();
        self.watcher.fail();
    }
}

impl Play {
    fn run_command(&mut self, command: Command, context: &mut Context) -> Response {
        // These commands return to the board. Others may be chosen from a page, which stays open.
        let needs_board = matches!(
            command,
            Command::Undo | Command::Redo | Command::Pause | Command::Hint | Command::Autoplay
        );
        let had_watched_move = self.watcher.has_move();
        if needs_board || command == Command::KeepPlaying {
            self.watcher.stop();
        }
        match command {
            Command::MoveAnyway => self.watcher.let_through(),
            // The move to take back is the one that was not made yet.
            Command::Undo if had_watched_move => {
                context.announce(context.language().undone(context.game().score()));
            }
            Command::Undo => self.undo(context),
            Command::Redo => self.redo(context),
            Command::Again if !context.library.present().is_practice() => {}
            Command::Again => {
                let (board, rules) = (context.game().position(0).board, context.game().rules());
                let options = LaunchOptions::practice(board, Some(rules.fours()));
                return opening::apply(
                    LaunchOptions { goal: Some(rules.goal()), ..options },
                    context,
                );
            }
            Command::Pause => self.toggle_pause(context),
            Command::Hint => self.ask_for_hint(context),
            Command::Autoplay => self.toggle_autoplay(context),
            Command::KeepPlaying => (self.won_at, self.chosen_on) = (None, Some(context.now.day())),
            Command::Confirm => {
                let button = self.banner(context, context.now).map(|it| it.buttons[0].action);
                return match self.coach.advised().map(Action::Move).or(button) {
                    Some(Action::Open(page)) => Ok(Transition::Open(page)),
                    Some(action) => self.update(action, context),
                    None => Ok(Transition::Stay),
                };
            }
            Command::NewGame => {
                return opening::apply(LaunchOptions { new: true, ..Default::default() }, context);
            }
            Command::Daily => return opening::apply(LaunchOptions::daily(), context),
            Command::Share => share::share(context),
            Command::Export => {
                let export = Effect::export(context.library.fetch(None)?);
                context.emit(export);
            }
            Command::Rescue => {
                let exports: Vec<_> = context.library.games_at_risk().map(Effect::export).collect();
                exports.into_iter().for_each(|export| context.emit(export));
            }
            Command::CatchUp => {
                context.library.fetch(None)?;
                context.library.refresh_history();
            }
        }
        Ok(if needs_board { Transition::ReturnTo(Page::Play) } else { Transition::Stay })
    }

    /// The board is hidden while a timed game's clock is stopped, so that it cannot be studied.
    fn is_board_hidden(&self, context: &Context) -> bool {
        is_race_under_way(context.game()) && !self.stopwatch.is_running()
    }

    fn banner(&self, context: &Context, now: Now) -> Option<Banner> {
        let won_at = self.won_at.filter(|_| context.game().is_won());
        if let Some(ending) = context.game().ending() {
            Some(banner::over(ending, won_at.is_some(), context, now))
        } else if self.is_paused || self.is_board_hidden(context) {
            Some(banner::paused(self.is_board_hidden(context), context))
        } else if self.watcher.held().is_some() {
            self.watcher.banner(context)
        } else if won_at.is_some() {
            Some(banner::won(context))
        } else if self.stopwatch.is_running() || self.chosen_on == Some(now.day()) {
            None
        } else {
            banner::earlier_day(context, now).map(|line| banner::not_today(line, context))
        }
    }

    /// Says why a watched move has not been made yet, if a small board is being solved for it.
    fn watcher_panel(&self, context: &Context) -> Option<Panel> {
        let solving = context.solving_progress().filter(|_| self.watcher.is_thinking())?;
        Some(Panel::new(context.language().watching(), vec![solving]))
    }

    fn announce_banner(&self, context: &mut Context) {
        if let Some(banner) = self.banner(context, context.now) {
            context.announce(banner.spoken());
        }
    }

    /// The buttons to show. A line of them may be cut short, so any Quit button comes early.
    fn buttons(&self, context: &Context) -> Vec<Binding> {
        let is_paused = self.is_paused || self.is_board_hidden(context);
        let pause = if is_paused { PAUSE.labelled(Language::resume) } else { PAUSE };
        let autoplay =
            if self.coach.is_playing() { AUTOPLAY.labelled(Language::stop) } else { AUTOPLAY };
        let new = NEW_GAME.labelled(Language::new_short);
        let redo = context.game().undone().map(|_| REDO);
        match anywhere::quit_button(context) {
            Some(quit) => [UNDO]
                .into_iter()
                .chain(redo)
                .chain([new, HINT, MENU, HELP, quit, autoplay, pause])
                .collect(),
            // Redo replaces Pause instead of being added, so that no button moves under a finger.
            None => {
                vec![UNDO, HINT, autoplay, redo.filter(|_| !is_paused).unwrap_or(pause), new, MENU]
            }
        }
    }
}
