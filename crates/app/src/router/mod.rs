//! The state machine: it hands each event to the screen or the store that it is for.

mod debounce;
mod layer;
mod stack;

use crate::action::{Action, Page, PlayCommand, ReplayOf};
use crate::context::Context;
use crate::event::Incoming;
use crate::imports::read_backup;
use crate::screens::replay::Replay;
use crate::screens::{Halt, Response, Screen, Transition, anywhere, opening, play, unsaved};
use crate::settings::{Preferences, Settings};
use crate::view::{Text, Tone, View};
use crate::{Controls, Effect, Event, Language, Launch, LaunchOptions, Now, Opening};
use debounce::Debounce;
use stack::Stack;
use twenty48_coach::question::Reply;
use twenty48_games::backup::Restored;
use twenty48_games::library::{Library, Notice, Standing};
use twenty48_games::storage::{GameId, Reply as StoreReply, Request as StoreRequest};
use twenty48_rules::Game;

pub struct App {
    stack: Stack,
    context: Context,
    debounce: Debounce,
    /// What the player asked for last, while it waits for the store.
    waiting: Option<Request>,
}

#[expect(clippy::large_enum_variant, reason = "there is only one at a time")]
enum Request {
    Action(Action),
    Launch(LaunchOptions),
    Import(String),
    Resume(GameId),
}

impl App {
    pub fn launch(launch: Launch, now: Now) -> (Self, Vec<Effect>) {
        let settings = launch.stored.as_ref().ok().and_then(|stored| stored.settings.as_deref());
        let preferences = Preferences::new(settings, launch.language, &launch.locale);
        let (library, reopened) = Library::open(launch.stored, launch.entropy, now.unix_seconds());
        let context =
            Context::new(library, preferences, launch.abilities, launch.utc_offset_seconds);
        let mut app =
            Self { stack: Stack::new(), context, debounce: Debounce::default(), waiting: None };
        app.context.set_time(now);
        app.open_first_screen(launch.opening, reopened == Ok(true));
        if let Err(error) = reopened {
            let language = app.language();
            app.context.notify(language.damaged(&language.record_error(&error)), Tone::Bad);
        }
        app.stack.advance(&mut app.context);
        let effects = app.context.take_effects();
        (app, effects)
    }

    /// If what was asked for cannot be had, the last game opens, with the reason.
    fn open_first_screen(&mut self, opening: Opening, has_last_game: bool) {
        let (language, today) = (self.language(), self.context.now.day());
        let asked = match opening {
            Opening::Play(options) => Ok(options),
            Opening::Screen(page) => return self.attempt(Request::Action(Action::Open(page))),
            Opening::Link(query) => LaunchOptions::from_query(&query)
                .and_then(|options| options.rules(today).map(|_| options))
                .map_err(|error| Halt::Failed(language.link_error(&error))),
            Opening::Replay { game, imported } => {
                let standing = Standing { is_assisted: game.is_assisted(), is_imported: imported };
                let page = Page::Replay(ReplayOf { game: None, review: false });
                let replay = |context: &mut Context| {
                    Ok(Box::new(Replay::new(None, *game, standing, context)?) as Box<dyn Screen>)
                };
                let Err(halt) = self.stack.open(page, &mut self.context, replay) else { return };
                Err(halt)
            }
        };
        let options = asked.as_ref().copied().unwrap_or_default();
        self.attempt(Request::Launch(LaunchOptions {
            new: options.new || !has_last_game && !options.names_tiles(),
            ..options
        }));
        asked.err().into_iter().for_each(|halt| self.explain(halt));
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.set_time(now);
        let is_admitted = match event {
            Event::Key(key) => self.debounce.admits_key(key, now.millis),
            // A banner's buttons appear where the player is swiping.
            Event::Tap { .. }
                if self.debounce.is_swiping(now.millis) && self.view(now).banner.is_some() =>
            {
                false
            }
            Event::Tap { action, at } => self.debounce.admits_tap(action, at, now.millis),
            Event::Swipe(_) => {
                self.debounce.swiped(now.millis);
                true
            }
            _ => true,
        };
        if !is_admitted {
            return Vec::new();
        }
        match event {
            Event::Key(_)
            | Event::Swipe(_)
            | Event::Tap { .. }
            | Event::Action(_)
            | Event::Import(_)
            | Event::ImportOneOfMany(_) => {
                self.context.feedback.begin_input();
            }
            Event::Wake | Event::Thought(_) | Event::Return => {
                self.context.feedback.begin_announcement()
            }
            _ => {}
        }
        let shown = (self.stack.top().id, self.stack.depth());
        self.stack.top_mut().screen.tick(self.context.for_screen(shown.0));
        self.route(event);
        self.stack.advance(&mut self.context);
        if (self.stack.top().id, self.stack.depth()) != shown {
            self.debounce.screen_changed(now.millis);
        }
        self.context.take_effects()
    }

    fn route(&mut self, event: Event) {
        let (language, context) = (self.language(), &mut self.context);
        match event {
            Event::Key(key) => {
                if context.abilities.controls == Controls::Touch {
                    context.abilities.controls = Controls::Keys;
                }
                let action = self.stack.top().action_for(key.meaning(), context);
                action.into_iter().for_each(|action| self.begin(Request::Action(action)));
            }
            Event::Swipe(direction) => {
                let action = self.stack.top().screen.swipe(direction);
                action.into_iter().for_each(|action| self.begin(Request::Action(action)));
            }
            Event::Tap { action, .. } | Event::Action(action) => {
                self.begin(Request::Action(action))
            }
            Event::Import(text) => match read_backup(&text) {
                Some(Ok(backup)) => {
                    context.notify(language.importing(), Tone::Faint);
                    context.library.restore(backup);
                }
                Some(Err(error)) => context
                    .notify(language.import_failed(&language.import_error(&error)), Tone::Bad),
                None => self.take_file(Incoming::One(text)),
            },
            Event::ImportOneOfMany(file) => self.take_file(Incoming::OneOfMany(file)),
            Event::Wake => {
                let top = self.stack.top_mut();
                top.screen.wake(context.for_screen(top.id));
            }
            Event::Away => self.stack.hide(context),
            Event::Return if self.waiting.is_some() => {}
            Event::Return => self.begin(Request::Action(Action::Play(PlayCommand::CatchUp))),
            Event::Close => {
                self.stack.hide(context);
                context.library.save_refused();
                context.emit(Effect::Quit);
            }
            Event::System { dark, reduced_motion } => {
                context.preferences.follow_system(dark, reduced_motion);
            }

            Event::Store(reply) => {
                if let StoreReply::Replaced = reply {
                    let settings = context.preferences.settings().changes_from(Settings::default());
                    let save = settings.map(StoreRequest::SaveSettings).map(Effect::Store);
                    save.into_iter().for_each(|effect| context.emit(effect));
                    context.feedback.begin_input();
                    context.feedback.keep_notice();
                }
                let notice = context.library.receive(reply);
                self.store_answered(notice);
            }
            Event::Failed(cause) => context.report(Notice::Failed(cause)),
            Event::Exported(place) => context.exported(place),
            Event::Copied { text, is_on_clipboard: true } => {
                context.notify(language.copied(&text), Tone::Good)
            }
            Event::Copied { text, .. } => context.notify(language.to_share(&text), Tone::Plain),
            Event::LanguageLoaded(true) => context.adopt_picked_language(),
            Event::LanguageLoaded(false) => {
                context.preferences.pick_language(None);
                context.report(Notice::Failed(language.web_no_language().into()));
            }

            Event::Thought(answer) if matches!(answer.reply, Reply::NoMemory) => {
                context.solving = None;
                context.notify(language.solving_no_memory(), Tone::Caution);
            }
            Event::Thought(answer) => {
                let ticket = answer.ticket;
                // Kept for all screens, since later questions wait for the same solution.
                context.solving =
                    if let Reply::Solving(share) = answer.reply { Some(share) } else { None };
                if let Some(asker) = self.stack.layers_mut().find(|it| it.id == ticket.screen) {
                    asker.screen.receive(ticket.number, answer.reply, context.for_screen(asker.id));
                }
            }
            Event::ThinkingFailed(cause) => {
                context.solving = None;
                self.stack.layers_mut().for_each(|layer| layer.screen.stop_thinking());
                context.notify(language.coach_failed(&cause), Tone::Bad);
            }
        }
    }

    /// If the screen has no use for it, one file opens as a game, and several go to their page.
    fn take_file(&mut self, incoming: Incoming) {
        let top = self.stack.top_mut();
        match incoming {
            _ if top.screen.take_file(&incoming, self.context.for_screen(top.id)) => {}
            Incoming::One(text) => self.begin(Request::Import(text)),
            Incoming::OneOfMany(_) => {
                self.begin(Request::Action(Action::Open(Page::Import)));
                self.stack.top_mut().screen.take_file(&incoming, &mut self.context);
            }
        }
    }

    /// A new request replaces one that is waiting, so that no key is ever held up.
    fn begin(&mut self, request: Request) {
        self.context.library.begin_action();
        self.attempt(request);
    }

    fn attempt(&mut self, request: Request) {
        let response = match &request {
            Request::Action(action) => self.act(*action),
            Request::Launch(options) => opening::apply(*options, &mut self.context),
            Request::Resume(id) => opening::resume(*id, &mut self.context),
            Request::Import(text) => opening::import(text, &mut self.context),
        };
        self.waiting = None;
        match response.and_then(|transition| self.stack.follow(transition, &mut self.context)) {
            Err(Halt::Waiting) => self.waiting = Some(request),
            Err(halt) => self.explain(halt),
            Ok(()) => {}
        }
    }

    fn act(&mut self, action: Action) -> Response {
        let context = &mut self.context;
        match action {
            Action::Open(page) => Ok(Transition::Open(page)),
            Action::Back => self.stack.go_back(context),
            Action::Quit => {
                self.stack.hide(context);
                unsaved::quit(context)
            }
            Action::BackUp => {
                context.library.back_up();
                Ok(Transition::Stay)
            }
            Action::Mute => {
                context.toggle_mute();
                Ok(Transition::Stay)
            }
            _ => {
                let transition = self.stack.update(action, context)?;
                self.stack.top_mut().follow(action, context);
                Ok(transition)
            }
        }
    }

    fn explain(&mut self, halt: Halt) {
        match halt {
            Halt::Waiting => {}
            Halt::Refused(reason) => self.context.notify(reason, Tone::Caution),
            Halt::Failed(sentence) => self.context.notify(sentence, Tone::Bad),
        }
    }

    fn store_answered(&mut self, notice: Option<Notice>) {
        match notice {
            Some(Notice::NotLoaded(_) | Notice::Damaged(_)) => self.waiting = None,
            Some(Notice::CaughtUp) => {
                self.stack.hide(&mut self.context);
                self.context.feedback.stop_animation();
            }
            // If the present game is untouched, resume the backup's last game. Otherwise reload the
            // present game, to which the backup may have added moves.
            Some(Notice::Restored(Restored { last_played, .. })) => {
                let is_empty = self.context.library.present().summary().is_untouched();
                self.context.library.begin_action();
                self.waiting = Some(match last_played.filter(|_| is_empty) {
                    Some(id) => Request::Resume(id),
                    None => Request::Action(Action::Play(PlayCommand::CatchUp)),
                });
            }
            _ => {}
        }
        notice.into_iter().for_each(|notice| self.context.report(notice));
        self.waiting.take().into_iter().for_each(|request| self.attempt(request));
    }

    pub fn view(&self, now: Now) -> View {
        let (language, library) = (self.language(), &self.context.library);
        let mut view = self.stack.view(&self.context, now);
        self.context.feedback.add_to(&mut view);
        view.warning =
            library.save_error().map(|it| Text::new(language.not_saving(it), Tone::Bad).text);
        view.rescue = library.games_at_risk().next().map(|_| play::RESCUE.button(language));
        view
    }

    /// When to send [`Event::Wake`], on the clock of [`Now::millis`].
    pub fn next_wake(&self, now: Now) -> Option<u64> {
        self.stack.top().screen.next_wake(&self.context, now)
    }

    /// What a typed word does now, in whichever language it is.
    pub fn action_for_word(&self, typed: &str) -> Option<Action> {
        let bindings = self.stack.layers().flat_map(|layer| layer.screen.bindings());
        let mut bindings = bindings.chain(anywhere::bindings(&self.context));
        let found = bindings.find(|it| it.word.is_some_and(|word| Language::any_says(word, typed)));
        found.map(|binding| binding.action)
    }

    /// Whether an answer from the AI is awaited.
    pub fn is_thinking(&self) -> bool {
        self.stack.layers().any(|layer| layer.screen.is_thinking())
    }

    /// The game being played, even while another is replayed.
    pub fn game(&self) -> &Game {
        self.context.game()
    }

    pub fn language(&self) -> Language {
        self.context.language()
    }

    pub(crate) fn context(&self) -> &Context {
        &self.context
    }
}
