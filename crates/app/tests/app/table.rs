//! A front end with no screen: a store in memory, a clock that is set by hand, and an AI.

use serde_json::{Map, Value};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use twenty48_app::sound::Cue;
use twenty48_app::view::{Block, Panel, Row, View};
use twenty48_app::{
    Abilities, Action, App, Controls, Effect, Event, Files, Key, Launch, Now, Opening, Quitting,
};
use twenty48_coach::Coach;
use twenty48_coach::question::Question;
use twenty48_games::stats::History;
use twenty48_games::storage::{
    self, Append, Batch, Contents, GameId, Note, NoteKind, Outcome, Reply, Request, Stored,
    StoredGame, StoredSummary,
};
use twenty48_rules::Game;

pub const DAY: u64 = 86_400_000;
/// Noon on 2026-03-01.
const START: i64 = 1_772_366_400_000;

#[derive(Default)]
pub struct Store {
    pub games: Vec<StoredGame>,
    pub notes: Vec<Note>,
    pub latest: Option<GameId>,
    pub settings: Option<String>,
    pub is_full: bool,
    /// What the computer's clock is ahead by, in milliseconds.
    pub clock_error: i64,
    pub is_touch_screen: bool,
    pub has_networks: bool,
    launches: u64,
}

pub type Shared = Rc<RefCell<Store>>;

pub struct Table {
    pub app: App,
    pub store: Shared,
    pub millis: u64,
    pub cues: Vec<Cue>,
    pub questions: VecDeque<Question>,
    /// What was copied or exported last.
    pub given: String,
    /// While this is set, the store's answers wait in it, as a browser's do.
    pub late: Option<Vec<Event>>,
    pub has_quit: bool,
    coach: Option<Coach>,
}

impl Store {
    fn serve(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Read(key) => return Some(Reply::Read { key, value: self.read(key) }),
            Request::Append(append) => {
                return Some(Reply::Appended {
                    stamp: append.stamp,
                    outcome: self.append(&append),
                });
            }
            Request::Merge(batch) => return Some(Reply::Merged(self.merge(batch))),
            Request::Delete(id) => {
                let failure = self.is_full.then(|| "the disk is full".into());
                self.games.retain(|game| game.id != id || failure.is_some());
                return Some(Reply::Deleted { id, failure });
            }
            Request::SaveNote(note) => {
                self.notes.retain(|old| (old.game, old.kind) != (note.game, note.kind));
                self.notes.push(note);
            }
            Request::SaveSettings(changed) => self.merge_settings(&changed),
        }
        None
    }

    fn read(&self, key: storage::Key) -> Result<storage::Value, String> {
        use storage::{Key, Value};
        Ok(match key {
            Key::Summaries => Value::Summaries(self.summaries()),
            Key::Game(id) => Value::Game(self.find(id).ok_or("gone")?),
            Key::Everything => Value::Everything(Contents {
                settings: self.settings.clone(),
                games: self.games.clone(),
                notes: self.notes.clone(),
            }),
            Key::Notes => Value::Notes(self.notes.clone()),
            Key::Review(id) => {
                let is_it = |note: &&Note| (note.game, note.kind) == (id, NoteKind::Review);
                Value::Review(self.notes.iter().find(is_it).map(|note| note.text.clone()))
            }
        })
    }

    fn append(&mut self, append: &Append) -> Outcome {
        let place = self.games.iter().position(|game| game.id == append.id);
        if self.is_full {
            return Outcome::Failed("the disk is full".into());
        } else if place.is_none() && append.header.is_none() {
            return Outcome::Missing;
        } else if place.map_or(0, |place| self.games[place].stamp) != append.expects {
            return Outcome::Clash;
        }
        let place = place.unwrap_or_else(|| {
            let (header, (lines, summary)) = (append.header.clone().unwrap(), Default::default());
            self.games.push(StoredGame {
                id: append.id,
                header,
                lines,
                events: 0,
                summary,
                stamp: 0,
            });
            self.games.len() - 1
        });
        let game = &mut self.games[place];
        assert_eq!(game.events, append.first_event);
        for line in &append.lines {
            game.lines.extend([if game.lines.is_empty() { "" } else { "\n" }, line]);
        }
        game.events += append.lines.len();
        (game.summary, game.stamp) = (append.summary.clone(), append.stamp);
        self.latest = Some(append.id);
        Outcome::Stored
    }

    fn merge(&mut self, Batch { games, notes, settings }: Batch) -> Outcome {
        if self.is_full {
            return Outcome::Failed("the disk is full".into());
        } else if games
            .iter()
            .any(|it| self.find(it.game.id).map_or(0, |old| old.stamp) != it.expects)
        {
            return Outcome::Clash;
        }
        for write in games {
            self.games.retain(|game| game.id != write.game.id);
            self.games.push(write.game);
        }
        for request in
            notes.into_iter().map(Request::SaveNote).chain(settings.map(Request::SaveSettings))
        {
            self.serve(request);
        }
        Outcome::Stored
    }

    fn merge_settings(&mut self, changed: &str) {
        let fields = |text: &str| serde_json::from_str::<Map<String, Value>>(text).unwrap();
        let mut settings = self.settings.as_deref().map(fields).unwrap_or_default();
        settings.extend(fields(changed));
        self.settings = Some(Value::from(settings).to_string());
    }

    fn find(&self, id: GameId) -> Option<StoredGame> {
        self.games.iter().find(|game| game.id == id).cloned()
    }

    pub fn summaries(&self) -> Vec<StoredSummary> {
        let summary = |game: &StoredGame| StoredSummary {
            id: game.id,
            summary: game.summary.clone(),
            header: game.header.clone(),
        };
        self.games.iter().map(summary).collect()
    }

    fn now(&self, millis: u64) -> Now {
        Now { millis, unix_millis: START + self.clock_error + millis as i64 }
    }

    pub fn holds(&self, wanted: &Game) -> bool {
        self.games.iter().any(|game| game.clone().into_game().unwrap() == *wanted)
    }
}

impl Table {
    /// Opens a link's query on a new store.
    pub fn new(query: &str) -> Self {
        Self::open(Shared::default(), query, 0)
    }

    /// A new store that draws other ids and seeds, `later` milliseconds on.
    pub fn on_another_device(query: &str, later: u64) -> Self {
        Self::open(
            Rc::new(RefCell::new(Store { launches: 1000, ..Store::default() })),
            query,
            later,
        )
    }

    pub fn with_board(board: &str) -> Self {
        let mut table = Self::new("");
        table.send(Event::Import(board.into()));
        table
    }

    /// Opens a link's query on a new store, with a coach that has all its data.
    pub fn coached(query: &str) -> Self {
        let table = Self::new(query);
        table.store.borrow_mut().has_networks = true;
        table
    }

    /// Another program on the same store, `later` milliseconds on.
    pub fn reopen(&self, query: &str, later: u64) -> Self {
        Self::open(Rc::clone(&self.store), query, self.millis + later)
    }

    fn open(store: Shared, query: &str, millis: u64) -> Self {
        store.borrow_mut().launches += 1;
        let kept = store.borrow();
        let latest = kept.latest.and_then(|id| kept.find(id));
        let launch = Launch {
            abilities: Abilities {
                controls: if kept.is_touch_screen { Controls::Touch } else { Controls::Keys },
                graphics: true,
                clipboard: true,
                files: Files::Picked,
                quitting: Quitting::Impossible,
                address: Some("https://example.org/".into()),
                installs_empty: kept.is_touch_screen,
            },
            opening: Opening::Link(query.into()),
            stored: Ok(Stored {
                settings: kept.settings.clone(),
                summaries: kept.summaries(),
                latest,
            }),
            locale: "en-GB".into(),
            language: None,
            entropy: kept.launches,
            utc_offset_seconds: 0,
        };
        let (app, effects) = App::launch(launch, kept.now(millis));
        drop(kept);
        let (cues, questions, given) = Default::default();
        let mut table = Self {
            app,
            store,
            millis,
            cues,
            questions,
            given,
            late: None,
            has_quit: false,
            coach: None,
        };
        table.carry_out(effects);
        table
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.app.update(event, self.now());
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut answers = Vec::new();
        for effect in effects {
            let mut store = self.store.borrow_mut();
            match effect {
                Effect::Store(request) => answers.extend(store.serve(request).map(Event::Store)),
                Effect::Play { cue, .. } => self.cues.push(cue),
                Effect::Think(question) => self.questions.push_back(question),
                Effect::Copy(text) => {
                    self.given = text.clone();
                    answers.push(Event::Copied { text, is_on_clipboard: true });
                }
                Effect::Export { name, text } => {
                    self.given = text;
                    answers.push(Event::Exported(Ok(name)));
                }
                Effect::Quit => self.has_quit = true,
                Effect::PickFiles { .. } => {}
            }
        }
        match &mut self.late {
            Some(late) => late.append(&mut answers),
            None => answers.into_iter().for_each(|answer| self.send(answer)),
        }
    }

    pub fn catch_up(&mut self) {
        self.late.take().into_iter().flatten().for_each(|answer| self.send(answer));
    }

    /// Types each character. A new line is Enter, and `^` is Escape.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Event::Key(match key {
                '\n' => Key::Enter,
                '^' => Key::Escape,
                key => Key::Char(key),
            }));
        }
    }

    /// Makes up to `moves` legal moves, `pause` milliseconds apart.
    pub fn play(&mut self, moves: usize, pause: u64) {
        for _ in 0..moves {
            self.wait(pause);
            let Some(direction) = self.game().legal().last() else { return };
            self.send(Event::Key(Key::Arrow(direction)));
        }
    }

    /// Lets time pass, waking the game whenever it asks.
    pub fn wait(&mut self, millis: u64) {
        let until = self.millis + millis;
        while let Some(wake) = self.next_wake().filter(|&wake| wake <= until) {
            self.millis = self.millis.max(wake);
            self.send(Event::Wake);
        }
        self.millis = until;
    }

    /// Answers the questions that are out, the last first.
    pub fn think(&mut self) {
        for question in std::mem::take(&mut self.questions).iter().rev() {
            let has_networks = self.store.borrow().has_networks;
            let new = if has_networks { Coach::shipped } else { Coach::without_data };
            let answer = self.coach.get_or_insert_with(new).answer(question, &mut drop);
            self.send(Event::Thought(answer));
        }
    }

    /// Answers until nothing more is asked.
    pub fn think_it_through(&mut self) {
        while !self.questions.is_empty() {
            self.think();
        }
    }

    pub fn now(&self) -> Now {
        self.store.borrow().now(self.millis)
    }

    /// What the store's games come to.
    pub fn history(&self) -> History {
        History::new(&self.store.borrow().summaries(), self.now().unix_seconds())
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.app.next_wake(self.now())
    }

    pub fn game(&self) -> &Game {
        self.app.game()
    }

    pub fn view(&self) -> View {
        self.app.view(self.now())
    }

    pub fn meter(&self, label: &str) -> String {
        self.view().meters.into_iter().find(|meter| meter.label == label).unwrap().value
    }

    pub fn banner(&self) -> String {
        self.view()
            .banner
            .map(|banner| [vec![banner.title], banner.lines].concat().join(" "))
            .unwrap_or_default()
    }

    pub fn notice(&self) -> String {
        self.view().notice.map(|notice| notice.text).unwrap_or_default()
    }

    /// The page, or else the side panel.
    pub fn panel(&self) -> Panel {
        let view = self.view();
        view.page.or(view.side).unwrap()
    }

    pub fn panel_text(&self) -> String {
        serde_json::to_string(&self.panel()).unwrap()
    }

    pub fn rows(&self) -> Vec<Row> {
        self.panel().rows().cloned().collect()
    }

    /// The button with this label, in the banner or under the screen.
    #[track_caller]
    pub fn button(&self, label: &str) -> Action {
        let view = self.view();
        let mut buttons = view.banner.into_iter().flat_map(|it| it.buttons).chain(view.buttons);
        buttons.find(|button| button.label.contains(label)).unwrap().action
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.send(Event::Action(self.button(label)));
    }

    /// The values of the panel's first figures.
    pub fn figures(&self) -> Vec<String> {
        let values = |block| match block {
            Block::Figures(figures) => Some(figures.into_iter().map(|it| it.value).collect()),
            _ => None,
        };
        self.panel().blocks.into_iter().find_map(values).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let row = self.rows().into_iter().find(|row| row.label.contains(label)).unwrap();
        self.send(Event::Action(row.action));
    }
}
