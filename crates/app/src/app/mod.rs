//! The state machine. Each submodule adds one part of its behaviour.

mod coach;
mod feedback;
mod games;
mod keys;
mod navigation;
mod play;
mod replaying;
mod saving;
mod screens;

use crate::clock::Clock;
use crate::event::{Page, Purpose};
use crate::ledger::Ledger;
use crate::replay::{Replay, Reviewing};
use crate::settings::{Preferences, Settings};
use crate::setup::Setup;
use crate::stats::{History, Summary};
use crate::storage::GameId;
use crate::view::Tone;
use crate::{Action, Effect, Event, Front, Language, Launch, ModeName, Now, Wishes};
use coach::Coach;
use fastrand::Rng;
use feedback::Feedback;
use twenty48_rules::{Game, Rules, Seed};

pub struct App {
    front: Front,
    /// The time of the event being handled.
    now: Now,
    utc_offset_seconds: i32,
    random: Rng,
    effects: Vec<Effect>,
    preferences: Preferences,
    feedback: Feedback,

    ledger: Ledger,
    clock: Clock,
    is_paused: bool,
    is_celebrating: bool,
    /// The best other game by these rules: unassisted, then assisted.
    rivals: [Option<Summary>; 2],
    coach: Coach,
    next_question: u32,

    /// Games that were left before the store had all of them.
    left: Vec<Ledger>,
    /// Why moves are not being stored.
    trouble: Option<String>,
    history: History,
    loading: Option<(GameId, Purpose)>,

    /// Open pages with their selected rows. The last is shown, above any replay.
    pages: Vec<(Page, usize)>,
    setup: Setup,
    replay: Option<Replay>,
}

impl App {
    pub fn launch(launch: Launch, now: Now) -> (Self, Vec<Effect>) {
        let trouble = launch.stored.as_ref().err().cloned();
        let stored = launch.stored.unwrap_or_default();
        let mut random = Rng::with_seed(launch.entropy);
        let game = Game::new(Rules::default(), Seed::from_bits(random.u64(..)));
        let mut app = Self {
            front: launch.front,
            now,
            utc_offset_seconds: launch.utc_offset_seconds,
            effects: Vec::new(),
            preferences: Preferences {
                settings: Settings::read(stored.settings.as_deref()),
                asked_language: launch.language,
                system_language: Language::of_locale(&launch.locale),
                system_is_dark: false,
                system_reduces_motion: false,
            },
            feedback: Feedback::default(),
            setup: Setup::like(game.rules()),
            ledger: Ledger::new(game, false, now.unix_seconds(), &mut random),
            random,
            clock: Clock::stopped_at(0),
            is_paused: false,
            is_celebrating: false,
            rivals: [None, None],
            coach: Coach::Idle,
            next_question: 0,
            left: Vec::new(),
            trouble,
            history: History::new(&stored.summaries),
            loading: None,
            pages: Vec::new(),
            replay: None,
        };
        app.open_first_game(stored.latest, launch.opening);
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let before = std::mem::replace(&mut self.now, now);
        match event {
            Event::Key(_) | Event::Swipe(_) | Event::Action(_) | Event::Import(_) => {
                self.feedback.begin_answer();
            }
            Event::Wake | Event::Thought(_) => self.feedback.begin_remark(),
            _ => {}
        }
        self.watch_clock(before);
        let language = self.language();
        match event {
            Event::Key(key) => self.press(key),
            Event::Swipe(direction) => self.swipe(direction),
            Event::Action(action) => self.act(action),
            Event::Wake => {
                self.autoplay_if_due();
                self.replay_if_due();
            }
            Event::Away => self.look_away(),
            Event::Close => self.close(),
            Event::System { dark, reduced_motion } => {
                self.preferences.system_is_dark = dark;
                self.preferences.system_reduces_motion = reduced_motion;
            }
            Event::Import(file) => self.import(&file),
            Event::Appended { stamp, outcome } => self.appended(stamp, outcome),
            Event::GameLoaded(stored) => self.game_loaded(stored),
            Event::SummariesLoaded(summaries) => self.summaries_loaded(&summaries),
            Event::Exported(Ok(place)) => self.notify(language.exported(&place), Tone::Good),
            Event::Exported(Err(cause)) => self.notify(language.export_failed(&cause), Tone::Bad),
            Event::Thought(answer) if answer.ranking.is_empty() => self.judged(answer),
            Event::Thought(answer) => self.advised(answer),
            Event::ThinkingFailed(cause) => {
                self.coach = Coach::Idle;
                self.cancel_review();
                self.notify(language.coach_failed(&cause), Tone::Bad);
            }
            // The warning already says what is wrong with the store.
            Event::Failed(cause) if self.trouble.as_ref() == Some(&cause) => {}
            Event::Failed(cause) => self.notify(language.failed(&cause), Tone::Bad),
        }
        std::mem::take(&mut self.effects)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Move(direction) => self.player_moves(direction),
            Action::Undo => self.undo(),
            Action::NewGame => self.new_game(),
            Action::StartChosen => self.grant(self.setup.wishes()),
            Action::Daily => {
                self.grant(Wishes { mode: Some(ModeName::Daily), ..Wishes::default() })
            }
            Action::KeepPlaying => self.is_celebrating = false,
            Action::Pause => self.toggle_pause(),
            Action::Mute => self.toggle_mute(),
            Action::Hint => self.ask_for_hint(),
            Action::Autoplay => self.toggle_autoplay(),
            Action::Pace(by) => self.change_pace(by),
            Action::Share => self.share(),
            Action::PickFile => self.effects.push(Effect::PickFile),
            Action::Open(page) => self.open_page(page),
            Action::Back => self.go_back(),
            Action::Adjust(setting, by) => self.adjust(setting, by),
            Action::TurnPage(by) => self.turn_page(by),
            Action::With(id, purpose) => self.fetch(id.unwrap_or(self.ledger.id), purpose),
            Action::Step(by) => self.jump(|at, _| at.saturating_add_signed(by as isize)),
            Action::Seek(share) => self.jump(|_, moves| (share * moves as f32).round() as usize),
            Action::Goto(moves) => self.show_moment(moves),
            Action::Moment(by) => self.jump_to_moment(by),
            Action::PlayThrough => self.toggle_play_through(),
            Action::Review => self.review(),
            Action::Branch => self.branch(),
            Action::Quit => self.close(),
        }
    }

    /// When to send [`Event::Wake`], on the clock of [`Now::millis`].
    pub fn next_wake(&self, now: Now) -> Option<u64> {
        let replay = self.replay.as_ref().and_then(|replay| replay.due);
        [self.next_tick(now), self.coach.due(), replay].into_iter().flatten().min()
    }

    /// Whether an answer from the AI is awaited.
    pub fn is_thinking(&self) -> bool {
        let review = self.replay.as_ref().map(|replay| &replay.review);
        self.coach.is_thinking() || matches!(review, Some(Reviewing::Working(_)))
    }

    /// The game being played, even while another is replayed.
    pub fn game(&self) -> &Game {
        &self.ledger.game
    }

    fn language(&self) -> Language {
        self.preferences.language()
    }

    fn is_web(&self) -> bool {
        matches!(self.front, Front::Web(_))
    }
}
