//! Tests that every word of every screen can be read in 80x24, in every language.

use super::line::width_of;
use super::*;
use std::collections::{BTreeMap, BTreeSet};
use twenty48_app::view::{Button, Figure};
use twenty48_app::{
    Action, App, Effect, Event, Key, Language, Launch, LaunchOptions, ModeName, Now, Opening, Page,
};
use twenty48_coach::{Coach, question::Answer};
use twenty48_games::storage::{
    Key as StoreKey, Outcome, Reply, Request, Stored, StoredSummary, Value,
};

const SCREEN: Rect = Rect::new(0, 0, 80, 24);
const CROWDED: &str = "2 4 8 4/128 64 32 16/256 512 1024 4/2 16 8 4";

/// The AI's answer to each question, which is the same in every language.
type Answers = BTreeMap<String, Answer>;

struct Tour<'a> {
    app: App,
    now: Now,
    answers: &'a mut Answers,
    summaries: Vec<StoredSummary>,
    views: Vec<View>,
}

impl Tour<'_> {
    fn send(&mut self, event: Event) {
        self.now.millis += 1000;
        let mut events = vec![event];
        while let Some(event) = events.pop() {
            let effects = self.app.update(event, self.now).into_iter();
            events.extend(
                effects.filter_map(|effect| answer(effect, self.answers, &mut self.summaries)),
            );
        }
    }

    fn look(&mut self) {
        self.views.push(self.app.view(self.now));
    }

    fn look_after(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.send(Event::Key(Key::Char(key))));
        self.look();
    }
}

fn answer(
    effect: Effect,
    answers: &mut Answers,
    summaries: &mut Vec<StoredSummary>,
) -> Option<Event> {
    Some(match effect {
        Effect::Store(Request::Append(it)) => {
            match summaries.iter_mut().find(|old| old.id == it.id) {
                Some(old) => old.summary = it.summary,
                None => summaries.push(StoredSummary {
                    id: it.id,
                    summary: it.summary,
                    header: it.header.unwrap_or_default(),
                }),
            }
            Event::Store(Reply::Appended { stamp: it.stamp, outcome: Outcome::Stored })
        }
        Effect::Think(it) => {
            let think = || Coach::without_data().answer(&it, &mut drop);
            Event::Thought(answers.entry(format!("{it:?}")).or_insert_with(think).clone())
        }
        Effect::Store(Request::Read(key @ (StoreKey::Game(_) | StoreKey::Review(_)))) => {
            Event::Store(Reply::Read { key, value: Err(String::new()) })
        }
        Effect::Store(Request::Read(key @ StoreKey::Notes)) => {
            Event::Store(Reply::Read { key, value: Ok(Value::Notes(Vec::new())) })
        }
        Effect::Store(Request::Read(key @ StoreKey::Summaries)) => {
            Event::Store(Reply::Read { key, value: Ok(Value::Summaries(summaries.clone())) })
        }
        _ => return None,
    })
}

fn views(language: Language, answers: &mut Answers) -> Vec<View> {
    let sprint = LaunchOptions { mode: Some(ModeName::Sprint), ..LaunchOptions::default() };
    let launch = Launch {
        abilities: crate::full_screen::ABILITIES,
        opening: Opening::Play(sprint),
        stored: Ok(Stored::default()),
        locale: String::new(),
        language: Some(language),
        entropy: 1,
        utc_offset_seconds: 0,
    };
    let (app, _) = App::launch(launch, Now::default());
    let mut tour =
        Tour { app, now: Now::default(), answers, summaries: Vec::new(), views: Vec::new() };
    tour.look_after("wasdwasd");
    tour.look_after("p");
    // The hint is in a game of its own, since a review shows no error in a move that had one.
    tour.send(Event::Import(CROWDED.replace("256", "8")));
    tour.look_after("i");
    tour.send(Event::Import(CROWDED.into()));
    // A blunder that ends the game, its replay and review, and the analysis board.
    for keys in ["w", "v", "r", "a", "e", "e"] {
        tour.look_after(keys);
    }
    for page in [
        Page::Menu,
        Page::ThisGame,
        Page::Modes,
        Page::Sizes(ModeName::Blitz),
        Page::Rules(ModeName::Blitz),
        Page::Languages,
        Page::Lessons,
        Page::Settings,
        Page::Improve,
        Page::Progress,
        Page::Import,
        Page::Statistics,
        Page::Help,
        Page::Games,
        Page::Practice,
    ] {
        tour.send(Event::Action(Action::Open(page)));
        tour.look();
        if matches!(page, Page::Games | Page::Practice | Page::Lessons) {
            tour.send(Event::Key(Key::Enter));
            tour.look();
        }
    }
    tour.look_after("n");
    tour.views
}

/// The screen's text, and then that of each further screenful of a long panel.
fn shown(view: &View) -> String {
    let (mut scroll, mut screens) = (Scroll::default(), Vec::new());
    loop {
        let (buffer, _) = frame(view, u64::MAX, SCREEN, Depth::True, &mut scroll);
        let (mut text, mut cells) = (String::new(), buffer.content.iter());
        while let Some(cell) = cells.next() {
            text += cell.symbol();
            if width_of(cell.symbol()) == 2 {
                cells.next();
            }
        }
        if screens.contains(&text) {
            return screens.concat();
        }
        screens.push(text);
        scroll.turn();
    }
}

/// What must be shown in one piece: a label, or a word of a text that may wrap.
#[derive(Default)]
struct Pieces(Vec<String>);

impl Pieces {
    fn of(view: &View) -> Vec<String> {
        let mut pieces = Self::default();
        // A notice takes the place of the second row of buttons while it lasts.
        match &view.notice {
            Some(notice) => pieces.text(&notice.text),
            None => pieces.buttons(&view.buttons),
        }
        if let Some(page) = &view.page {
            pieces.panel(page);
            return pieces.0;
        }
        pieces.text(&view.subtitle);
        pieces.figures(&view.meters);
        if let Some(banner) = &view.banner {
            banner.lines.iter().chain([&banner.title]).for_each(|line| pieces.text(line));
            pieces.buttons(&banner.buttons);
        }
        if let Some(instructions) = &view.instructions {
            pieces.text(&instructions.text);
            pieces.buttons(instructions.button.as_slice());
        }
        view.side.iter().for_each(|side| pieces.panel(side));
        pieces.0
    }

    /// A line may also break after a hyphen, and beside any wide character.
    fn text(&mut self, text: &str) {
        let is_wide = |letter: char| width_of(&letter.to_string()) == 2;
        let words = text.split(|it| matches!(it, ' ' | '-' | '/') || is_wide(it));
        self.0.extend(words.chain(text.matches(is_wide)).map(String::from));
    }

    fn buttons(&mut self, buttons: &[Button]) {
        self.0.extend(buttons.iter().map(|button| format!("{} {}", button.key, button.label)));
    }

    fn figures(&mut self, figures: &[Figure]) {
        self.0.extend(figures.iter().flat_map(|it| [it.label.clone(), it.value.clone()]));
    }

    fn panel(&mut self, panel: &Panel) {
        self.text(&panel.title);
        for block in &panel.blocks {
            match block {
                Block::Heading(label)
                | Block::Progress { label, .. }
                | Block::TextBox { label, .. } => self.text(label),
                Block::Text(text) => self.text(&text.text),
                Block::Graph(graph) => self.text(&graph.label),
                Block::Figures(figures) => self.figures(figures),
                Block::Buttons(buttons) => self.buttons(buttons),
                Block::Table { head, rows } => {
                    rows.iter().flatten().chain(head).for_each(|cell| self.text(cell));
                }
                Block::Rows(rows) => {
                    rows.iter()
                        .flat_map(|it| [&it.label, &it.detail, &it.value])
                        .for_each(|it| self.text(it));
                }
                Block::Bars(bars) => {
                    self.0.extend(bars.iter().flat_map(|it| [it.label.clone(), it.value.clone()]));
                }
                Block::Diagrams(all) => self.0.extend(all.iter().map(|it| it.label.clone())),
            }
        }
    }
}

#[test]
fn no_label_is_cut_off_in_80_columns_in_any_language() {
    let (mut cut, mut answers) = (BTreeSet::new(), Answers::new());
    for &language in Language::ALL {
        let views = views(language, &mut answers);
        for title in [language.hint(), language.review(), language.splits(), language.practice()] {
            let mut sides = views.iter().filter_map(|view| view.side.as_ref());
            assert!(sides.any(|side| side.title == title), "the tour misses {title}");
        }
        let mut blocks = views.iter().flat_map(|view| &view.side).flat_map(|side| &side.blocks);
        assert!(blocks.any(|block| matches!(block, Block::Diagrams(_))), "no error was reviewed");
        for view in views {
            let shown = shown(&view);
            let missing = Pieces::of(&view).into_iter().filter(|piece| !shown.contains(piece));
            cut.extend(missing.map(|piece| format!("{}: {piece}", language.tag())));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
