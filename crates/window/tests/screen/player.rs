//! The screen over the real state machine, with a clock that the test moves.

use eframe::egui::{self, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use twenty48_app::{App, Effect, Event, Launch, LaunchOptions, Now, Opening};
use twenty48_coach::Coach;
use twenty48_games::storage::{
    Key as StoreKey, Outcome, Reply, Request, Stored, StoredSummary, Value,
};
use twenty48_window::Screen;

pub type Window = Harness<'static, Player>;

pub const USUAL: Vec2 = vec2(1000.0, 700.0);

pub struct Player {
    pub app: App,
    pub now: Now,
    /// What the store answers to each append.
    pub outcome: Outcome,
    pub frame_millis: u64,
    summaries: Vec<StoredSummary>,
    screen: Option<Screen>,
}

impl Player {
    pub fn send(&mut self, event: Event) {
        let mut events = vec![event];
        while let Some(event) = events.pop() {
            let effects = self.app.update(event, self.now);
            events.extend(effects.into_iter().filter_map(|effect| self.answer(effect)));
        }
    }

    fn answer(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Store(Request::Append(append)) => {
                match self.summaries.iter_mut().find(|old| old.id == append.id) {
                    Some(old) => old.summary = append.summary,
                    None => self.summaries.push(StoredSummary {
                        id: append.id,
                        summary: append.summary,
                        header: append.header.unwrap_or_default(),
                    }),
                }
                let (stamp, outcome) = (append.stamp, self.outcome.clone());
                Some(Event::Store(Reply::Appended { stamp, outcome }))
            }
            Effect::Think(question) => {
                Some(Event::Thought(Coach::without_data().answer(&question, &mut drop)))
            }
            Effect::Store(Request::Read(key @ StoreKey::Summaries)) => {
                let value = Ok(Value::Summaries(self.summaries.clone()));
                Some(Event::Store(Reply::Read { key, value }))
            }
            // No other program has played, so the games in memory serve.
            Effect::Store(Request::Read(key @ (StoreKey::Game(_) | StoreKey::Review(_)))) => {
                Some(Event::Store(Reply::Read { key, value: Err(String::new()) }))
            }
            _ => None,
        }
    }

    fn frame(&mut self, ui: &mut egui::Ui) {
        let Some(mut screen) = self.screen.take() else {
            self.screen = Some(Screen::new(ui.ctx()));
            return ui.ctx().request_repaint();
        };
        screen.read(ui.ctx()).into_iter().for_each(|event| self.send(event));
        if let Some(event) = screen.show(ui, &self.app.view(self.now), self.now.millis) {
            self.send(event);
            ui.ctx().request_repaint();
        }
        self.screen = Some(screen);
        self.now.millis += self.frame_millis;
    }
}

/// A window of `size` on the game that `options` deal. Any letter with no glyph is a panic.
pub fn open(options: LaunchOptions, size: Vec2) -> Window {
    start(Harness::builder().with_size(size), options, "en")
}

pub fn open_in(locale: &str, size: Vec2) -> Window {
    start(Harness::builder().with_size(size), LaunchOptions::default(), locale)
}

/// No font of the system's is at hand here, so Chinese has no glyphs.
pub fn open_in_chinese() -> Window {
    start(
        Harness::builder().with_size(USUAL).allow_missing_glyphs(),
        LaunchOptions::default(),
        "zh_CN",
    )
}

/// A window on a board written as text.
pub fn open_board(board: &str) -> Window {
    let mut window = open(LaunchOptions::default(), USUAL);
    window.event(egui::Event::Paste(board.into()));
    window.run();
    window
}

fn start(
    builder: egui_kittest::HarnessBuilder<Player>,
    options: LaunchOptions,
    locale: &str,
) -> Window {
    let launch = Launch {
        abilities: twenty48_window::ABILITIES,
        opening: Opening::Play(options),
        stored: Ok(Stored::default()),
        locale: locale.into(),
        language: None,
        entropy: 1,
        utc_offset_seconds: 0,
    };
    let now = Now { millis: 0, unix_millis: 1_800_000_000_000 };
    let (app, effects) = App::launch(launch, now);
    let mut player = Player {
        app,
        now,
        outcome: Outcome::Stored,
        frame_millis: 100,
        summaries: Vec::new(),
        screen: None,
    };
    let answers: Vec<_> = effects.into_iter().filter_map(|effect| player.answer(effect)).collect();
    answers.into_iter().for_each(|answer| player.send(answer));
    let mut window =
        builder.with_max_steps(30).build_ui_state(|ui, player| player.frame(ui), player);
    window.run();
    window
}

pub fn press(window: &mut Window, keys: &[egui::Key]) {
    keys.iter().for_each(|&key| window.key_press(key));
    window.run();
}

pub fn button(window: &Window, pos: Pos2, pressed: bool) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    window.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
}
