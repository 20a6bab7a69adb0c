//! What the player has chosen, over what the system prefers.

use crate::Language;
use crate::lessons::{LessonId, LessonSet};
use crate::theme::{CLASSIC, DARK, HIGH_CONTRAST, Palette};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use twenty48_coach::Target;
use twenty48_rules::{Board, Fours, Mode, Tile};

/// Moves a second in autoplay and replay. Past the last, there is no wait at all.
const PACES: [u32; 6] = [1, 2, 4, 8, 15, 30];
pub const LOUDEST: u8 = 10;
/// With less time than this for a move, autoplay thinks less, and it and a replay make no sound.
const HURRIED_MILLIS: u32 = 100;

/// The stored form. `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Option<Theme>,
    pub animation: Option<Animation>,
    pub language: Option<Language>,
    pub muted: bool,
    pub volume: u8,
    pub pace: u8,
    /// `None` follows the player's games.
    pub target: Option<Target>,
    /// Whether the coach holds back blunders.
    pub watching: bool,
    /// The goal that was last chosen on the page of rules. Only this one passes to the next game.
    pub goal: Option<Tile>,
    /// The last position on the analysis board.
    pub analysis: Option<(Board, Fours)>,
    /// The lessons that are done. Each is stored as a field of its own, so that two programs or
    /// devices add to each other's.
    #[serde(skip)]
    pub lessons: LessonSet,
    /// The last day whose game was deleted on that day. Its tiles are known, so it is not dealt
    /// again as a first attempt.
    pub deleted_daily: Option<u16>,
    /// When the last backup was made, in seconds since 1970.
    pub backed_up: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Classic,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Animation {
    Off,
    Slow,
    Normal,
    Fast,
}

pub struct Preferences {
    settings: Settings,
    /// From the command line. It is not stored.
    asked_language: Option<Language>,
    /// Picked in the settings, and not stored until its words have been loaded.
    picked_language: Option<Language>,
    system_language: Language,
    /// Shown until the chosen language's words have been loaded.
    stand_in_language: Language,
    system_is_dark: bool,
    system_reduces_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            animation: None,
            language: None,
            muted: false,
            volume: 6,
            pace: 2,
            target: None,
            watching: false,
            goal: None,
            analysis: None,
            lessons: LessonSet::default(),
            deleted_daily: None,
            backed_up: None,
        }
    }
}

impl Settings {
    /// Reads the stored settings. An unknown value, such as a later release's theme, falls back to
    /// its default without affecting the others.
    fn read(text: Option<&str>) -> Self {
        let stored = text.and_then(|text| serde_json::from_str(text).ok());
        let mut fields: Map<String, Value> = stored.unwrap_or_default();
        let mut lessons = LessonSet::default();
        let is_done = |id: &LessonId| fields.get(&lesson_field(*id)) == Some(&Value::Bool(true));
        LessonId::all().filter(is_done).for_each(|id| lessons.insert(id));
        fields.retain(|name, value| Self::deserialize(json!({ name: value })).is_ok());
        let read = Self::deserialize(Value::from(fields)).unwrap_or_default();
        Self { volume: read.volume.clamp(1, LOUDEST), lessons, ..read }
    }

    /// The fields that differ from `before`, as a JSON object.
    pub fn changes_from(self, before: Self) -> Option<String> {
        let learnt = self.lessons.iter().filter(|&id| !before.lessons.contains(id));
        let (Value::Object(mut fields), old) = (json!(self), json!(before)) else { return None };
        fields.retain(|name, value| old[name] != *value);
        learnt.for_each(|id| _ = fields.insert(lesson_field(id), true.into()));
        (!fields.is_empty()).then(|| Value::from(fields).to_string())
    }

    /// Moves a second, or `None` for as many as can be made.
    pub fn moves_a_second(self) -> Option<u32> {
        PACES.get(usize::from(self.pace)).copied()
    }

    pub fn millis_a_move(self) -> u32 {
        self.moves_a_second().map_or(0, |moves| 1000 / moves)
    }

    pub fn is_hurried(self) -> bool {
        self.millis_a_move() < HURRIED_MILLIS
    }

    pub fn note_deleted(&mut self, mode: Mode, today: u16) {
        if mode == (Mode::Daily { day: today }) {
            self.deleted_daily = Some(today);
        }
    }

    pub fn change_pace(&mut self, by: i8) {
        self.pace = self.pace.saturating_add_signed(by).min(PACES.len() as u8);
    }
}

impl Preferences {
    pub fn new(stored: Option<&str>, asked_language: Option<Language>, locale: &str) -> Self {
        Self {
            settings: Settings::read(stored),
            asked_language,
            picked_language: None,
            system_language: Language::of_locale(locale),
            stand_in_language: Language::of_locale(locale).or_loaded(),
            system_is_dark: false,
            system_reduces_motion: false,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Gives the fields that changed as a JSON object, if any did.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Option<String> {
        let before = self.settings;
        self.stand_in_language = self.language();
        change(&mut self.settings);
        self.settings.changes_from(before)
    }

    /// Takes the settings that a restore has left in the store.
    pub fn replace_settings(&mut self, stored: &str) {
        self.change(|settings| *settings = Settings::read(Some(stored)));
    }

    /// With `None`, gives up on a language whose words could not be fetched.
    pub fn pick_language(&mut self, language: Option<Language>) {
        self.stand_in_language = self.language();
        self.picked_language = language;
    }

    /// The picked language, once it is loaded. It replaces one that the command line asked for.
    pub fn take_picked_language(&mut self) -> Option<Language> {
        let picked = self.picked_language.take_if(|language| language.is_loaded());
        picked.inspect(|_| self.asked_language = None)
    }

    pub fn follow_system(&mut self, is_dark: bool, reduces_motion: bool) {
        (self.system_is_dark, self.system_reduces_motion) = (is_dark, reduces_motion);
    }

    pub fn chosen_language(&self) -> Language {
        self.picked_language
            .or(self.asked_language)
            .or(self.settings.language)
            .unwrap_or(self.system_language)
    }

    /// The language that is shown.
    pub fn language(&self) -> Language {
        Some(self.chosen_language()).filter(|it| it.is_loaded()).unwrap_or(self.stand_in_language)
    }

    fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(if self.system_is_dark {
            Theme::Dark
        } else {
            Theme::Classic
        })
    }

    pub fn palette(&self) -> &'static Palette {
        match self.theme() {
            Theme::Classic => &CLASSIC,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn animation(&self) -> Animation {
        let system = if self.system_reduces_motion { Animation::Off } else { Animation::Normal };
        self.settings.animation.unwrap_or(system)
    }
}

impl Animation {
    /// How long a slide lasts.
    pub fn millis(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Slow => 200,
            Self::Normal => 110,
            Self::Fast => 60,
        }
    }
}

fn lesson_field(id: LessonId) -> String {
    format!("lesson-{}", id.lesson().name)
}

/// The change of settings that goes with deleting a game of this mode, if there is one.
pub fn daily_deleted(mode: Mode, today: u16) -> Option<String> {
    let mut settings = Settings::default();
    settings.note_deleted(mode, today);
    settings.changes_from(Settings::default())
}

/// The change of settings that goes with making a backup at this time.
pub fn backed_up(unix_seconds: i64) -> Option<String> {
    Settings { backed_up: Some(unix_seconds), ..Settings::default() }
        .changes_from(Settings::default())
}

/// The choice `by` places from `present`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], present: T, by: i8) -> T {
    let place = choices.iter().position(|&choice| choice == present).unwrap_or(0);
    choices[(place as isize + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}
