//! The state machine, joined to the store, the AI and the speakers.

use crate::sound::Speaker;
use crate::{Store, StoreError, files, input, now, paste, thinkers::Thinkers, utc_offset_seconds};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use twenty48_app::imports::BatchFile;
use twenty48_app::view::View;
use twenty48_app::{Abilities, Action, App, Effect, Event, Language, Launch, Opening};
use twenty48_coach::question::{Answer, Question};
use twenty48_games::storage::{Key, Outcome, Reply, Request, Value};
use twenty48_rules::Game;

const IMPORT_SLICE: Duration = Duration::from_millis(10);

pub struct Host {
    app: App,
    /// `None` until it has opened; each use tries again.
    store: Option<Store>,
    /// When the state machine last asked to be woken.
    alarm: Option<u64>,
    wake: Arc<dyn Fn() + Send + Sync>,
    thoughts: (Sender<Option<Answer>>, Receiver<Option<Answer>>),
    thinkers: Option<Thinkers>,
    speaker: Option<Speaker>,
    /// Files that were dropped together, and how many of them have been imported.
    imports: (usize, Vec<input::Listed>),
    clipboard: Option<String>,
    has_quit: bool,
}

impl Host {
    /// `wake` is called from other threads when [`Host::pump`] has events to take.
    pub fn launch(
        abilities: Abilities,
        opening: Opening,
        language: Option<Language>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let store = Store::open();
        let stored = store.as_ref().map_err(Clone::clone).and_then(Store::stored);
        let spoken = language.unwrap_or(Language::of_locale(&locale));
        let launch = Launch {
            abilities,
            opening,
            stored: stored.map_err(|error| error.cause(spoken)),
            locale,
            language,
            entropy: RandomState::new().hash_one(()),
            utc_offset_seconds: utc_offset_seconds(),
        };
        let (app, effects) = App::launch(launch, now());
        let mut host = Self {
            app,
            store: store.ok(),
            alarm: None,
            wake: Arc::new(wake),
            thoughts: channel(),
            thinkers: None,
            speaker: None,
            imports: Default::default(),
            clipboard: None,
            has_quit: false,
        };
        host.carry_out_all(effects);
        host
    }

    /// Whatever the event changes is in the store when this returns.
    pub fn send(&mut self, event: Event) {
        if self.store.take_if(|store| store.is_replaced()).is_some() {
            self.send(Event::Store(Reply::Replaced));
        }
        let effects = self.app.update(event, now());
        self.carry_out_all(effects);
    }

    /// Imports the files that `text` names, or else the text itself.
    pub fn paste(&mut self, text: String) {
        match paste::paths(&text) {
            Some(paths) => self.import_files(&paths),
            None => self.send(Event::Import(input::decode(text.as_bytes()))),
        }
    }

    /// Imports files or folders that were dropped on the game. Several are taken a few at a time by
    /// [`Host::pump`], so that progress shows and keys are answered.
    pub fn import_files(&mut self, paths: &[PathBuf]) {
        let language = self.language();
        match input::files_in(paths) {
            Ok(files) if files.len() == 1 && !files[0].is_in_folder => {
                let BatchFile { name, text, .. } = files[0].read(0, 1, language);
                let failed = |error| {
                    Event::Failed(language.file_failed(&name, &language.import_error(&error)))
                };
                self.send(text.map_or_else(failed, Event::Import));
            }
            Ok(files) => self.imports = (0, files),
            Err(cause) => self.send(Event::Failed(cause(language).into())),
        }
    }

    fn import_next_files(&mut self) {
        let start = Instant::now();
        while let (index, files) = &self.imports
            && let Some(file) = files.get(*index).filter(|_| start.elapsed() < IMPORT_SLICE)
        {
            let file = file.read(*index, files.len(), self.language());
            self.imports.0 += 1;
            self.send(Event::ImportOneOfMany(file));
        }
    }

    /// Takes the AI's answers that are waiting, and wakes the state machine if that is due.
    pub fn pump(&mut self) {
        // Collected first: an answer may ask a new question, and keys must get their turn.
        for answer in self.thoughts.1.try_iter().collect::<Vec<_>>() {
            self.send(self.answer_event(answer));
        }
        self.import_next_files();
        if self.next_wake() == Some(Duration::ZERO) {
            self.send(Event::Wake);
        }
    }

    pub fn view(&self) -> View {
        self.app.view(now())
    }

    pub fn language(&self) -> Language {
        self.app.language()
    }

    pub fn action_for_word(&self, typed: &str) -> Option<Action> {
        self.app.action_for_word(typed)
    }

    /// Ends the game without asking, if the player has not quit. Returns a message if that loses
    /// moves that could not be stored.
    pub fn close(&mut self) -> Option<String> {
        if self.has_quit {
            return None;
        }
        self.send(Event::Close);
        let View { warning, rescue, language, .. } = self.view();
        rescue.and(warning).map(|warning| format!("{warning}\n{}", language.quit_unsaved()))
    }

    pub fn game(&self) -> &Game {
        self.app.game()
    }

    /// The time on the clock of a view's motions.
    pub fn millis(&self) -> u64 {
        now().millis
    }

    /// How long until [`Host::pump`] is due, if no input comes first.
    pub fn next_wake(&self) -> Option<Duration> {
        let now = self.is_importing().then_some(0);
        now.or(self.alarm).map(|alarm| Duration::from_millis(alarm.saturating_sub(self.millis())))
    }

    /// Text that the front end should put on the clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn is_importing(&self) -> bool {
        self.imports.0 < self.imports.1.len()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn is_thinking(&self) -> bool {
        self.app.is_thinking()
    }

    fn carry_out_all(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            if let Some(answer) = self.carry_out(effect) {
                effects.extend(self.app.update(answer, now()));
            }
        }
        self.alarm = self.app.next_wake(now());
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Store(request) => return self.serve(request).map(Event::Store),
            Effect::Export { name, text } => {
                return Some(Event::Exported(files::export(&name, &text)));
            }
            Effect::Think(question) => return self.ask(question),
            Effect::Play { cue, volume } => {
                self.speaker.get_or_insert_with(Speaker::start).play(cue, volume);
            }
            // Neither a terminal nor the window's library says whether the clipboard took it.
            Effect::Copy(text) => {
                self.clipboard = Some(text.clone());
                return Some(Event::Copied { text, is_on_clipboard: true });
            }
            Effect::PickFiles { .. } => {}
            Effect::Quit => self.has_quit = true,
        }
        None
    }

    fn serve(&mut self, request: Request) -> Option<Reply> {
        Some(match request {
            Request::Read(key) => Reply::Read { key, value: self.read(key) },
            Request::Append(append) => {
                let outcome = self.with_store(|store| store.append(&append));
                Reply::Appended {
                    stamp: append.stamp,
                    outcome: outcome.unwrap_or_else(Outcome::Failed),
                }
            }
            Request::Merge(batch) => Reply::Merged(
                self.with_store(|store| store.merge(&batch)).unwrap_or_else(Outcome::Failed),
            ),
            Request::Delete(id) => {
                Reply::Deleted { id, failure: self.with_store(|store| store.delete(&[id])).err() }
            }
            Request::SaveNote(note) => {
                Reply::Failed(self.with_store(|store| store.save_note(&note)).err()?)
            }
            Request::SaveSettings(changed) => {
                Reply::Failed(self.with_store(|store| store.save_settings(&changed)).err()?)
            }
        })
    }

    fn read(&mut self, key: Key) -> Result<Value, String> {
        match key {
            Key::Summaries => self.with_store(|store| store.summaries()).map(Value::Summaries),
            Key::Game(id) => {
                let game = self.with_store(|store| store.game(id))?.map(Value::Game);
                game.ok_or_else(|| self.language().cause_no_such_game(&id.to_string()))
            }
            Key::Everything => self.with_store(|store| store.contents()).map(Value::Everything),
            Key::Notes => self.with_store(|store| store.notes()).map(Value::Notes),
            Key::Review(id) => self.with_store(|store| store.review(id)).map(Value::Review),
        }
    }

    fn with_store<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, String> {
        let store = self.store.take().map_or_else(Store::open, Ok);
        let result = store.and_then(|store| work(self.store.insert(store)));
        result.map_err(|error| error.cause(self.app.language()))
    }

    fn ask(&mut self, question: Question) -> Option<Event> {
        let thinkers = self.thinkers.get_or_insert_with(|| {
            let (thoughts, wake) = (self.thoughts.0.clone(), Arc::clone(&self.wake));
            Thinkers::start(move |answer| {
                if thoughts.send(answer).is_ok() {
                    wake();
                }
            })
        });
        (!thinkers.ask(question)).then(|| self.answer_event(None))
    }

    fn answer_event(&self, answer: Option<Answer>) -> Event {
        let failure = || Event::ThinkingFailed(self.app.language().cause_thinker_stopped().into());
        answer.map_or_else(failure, Event::Thought)
    }
}
