//! How a front end starts the game.

use crate::Language;
use crate::storage::Stored;
use std::str::FromStr;
use twenty48_rules::{Fours, Game, Mode, Rules, Seed, Size, Tile};

pub struct Launch {
    pub front: Front,
    pub opening: Opening,
    /// What the store holds, or why it cannot be read.
    pub stored: Result<Stored, String>,
    /// The system's locale, such as `zh_CN.UTF-8` or `en-GB`.
    pub locale: String,
    /// A language that was asked for, above the locale and the settings.
    pub language: Option<Language>,
    /// Random bits, for seeds and ids.
    pub entropy: u64,
    /// Local time less UTC.
    pub utc_offset_seconds: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Front {
    Terminal,
    /// Line by line: nothing moves, and the clock does not ask to be drawn.
    Plain,
    Window,
    /// With the page's address, less any query, for links.
    Web(String),
}

impl Front {
    pub(crate) fn is_graphical(&self) -> bool {
        matches!(self, Self::Window | Self::Web(_))
    }
}

pub enum Opening {
    Play(Wishes),
    /// A link's query, such as `size=5&seed=abc`. A bad one gives a message and the saved game.
    Link(String),
    Replay {
        game: Box<Game>,
        imported: bool,
    },
}

/// What a command line or a link asks for. The last game is resumed if it is unfinished and fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub new: bool,
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub goal: Option<Tile>,
    pub fours: Option<Fours>,
    pub mode: Option<ModeName>,
    /// The length of a blitz, which implies that mode.
    pub seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeName {
    Classic,
    Sprint,
    Blitz,
    Daily,
}

pub(crate) const BLITZ_SECONDS: u32 = 180;
const MAX_LINK_BYTES: usize = 4096;

impl Wishes {
    /// Refuses wishes that no game can meet.
    pub fn check(&self) -> Result<(), String> {
        self.rules(0).map(drop)
    }

    /// The rules wished for, if any are named. What is left out is as in the classic game, so the
    /// same command or link always deals the same game.
    pub(crate) fn rules(&self, today: u16) -> Result<Option<Rules>, String> {
        let untouched = |rest: Self| rest == Self { new: self.new, ..Self::default() };
        let mode = match (self.mode, self.seconds) {
            _ if untouched(*self) => return Ok(None),
            (Some(ModeName::Daily), _) if untouched(Self { mode: None, ..*self }) => {
                return Ok(Some(Rules::daily(today).0));
            }
            (Some(ModeName::Daily), _) => {
                return Err("the daily game is the same for everyone: leave out its size, seed, \
                            goal, fours and seconds"
                    .into());
            }
            (Some(ModeName::Blitz), seconds) | (None, seconds @ Some(_)) => {
                Mode::Blitz { seconds: seconds.unwrap_or(BLITZ_SECONDS) }
            }
            (_, Some(_)) => return Err("only a blitz has a number of seconds".into()),
            (Some(ModeName::Sprint), None) => Mode::Sprint,
            (Some(ModeName::Classic) | None, None) => Mode::Classic,
        };
        let size = self.size.unwrap_or_default();
        let rules = Rules::default().with_size(size).with_fours(self.fours.unwrap_or_default());
        let rules = rules.with_goal(self.goal.unwrap_or(fair_goal(size)));
        rules.and_then(|rules| rules.with_mode(mode)).map(Some).map_err(|error| error.to_string())
    }

    /// Reads a link's query. Other names, such as trackers add, are passed over.
    pub(crate) fn from_query(query: &str) -> Result<Self, String> {
        fn read<T: FromStr<Err: ToString>>(name: &str, value: &str) -> Result<Option<T>, String> {
            value
                .parse()
                .map(Some)
                .map_err(|error: T::Err| format!("{name}: {}", error.to_string()))
        }
        if query.len() > MAX_LINK_BYTES {
            return Err(format!("a link may be at most {MAX_LINK_BYTES} bytes"));
        }
        let mut wishes = Self::default();
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            match name.to_ascii_lowercase().as_str() {
                "size" => wishes.size = read(&name, &value)?,
                "seed" => wishes.seed = read(&name, &value)?,
                "goal" => wishes.goal = read(&name, &value)?,
                "fours" => wishes.fours = read(&name, &value)?,
                "mode" => wishes.mode = read(&name, &value)?,
                "seconds" => wishes.seconds = read(&name, &value)?,
                _ => {}
            }
        }
        wishes.check().map(|()| wishes)
    }
}

/// The query of a link that deals `game` again.
pub(crate) fn query_for(game: &Game) -> String {
    wishes_for(game).map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
}

/// The flags that deal `game` again.
pub(crate) fn flags_for(game: &Game) -> String {
    wishes_for(game).map(|(name, value)| format!("--{name} {value}")).collect::<Vec<_>>().join(" ")
}

fn wishes_for(game: &Game) -> impl Iterator<Item = (&'static str, String)> {
    let rules = game.rules();
    let mode = ModeName::of(rules.mode());
    let wishes = [
        Some(("size", rules.size().to_string())),
        Some(("seed", game.seed().to_string())),
        (rules.goal() != fair_goal(rules.size())).then(|| ("goal", rules.goal().to_string())),
        (rules.fours() != Fours::CLASSIC).then(|| ("fours", rules.fours().to_string())),
        (mode != ModeName::Classic).then(|| ("mode", mode.name().into())),
        rules.time_limit().map(|millis| ("seconds", (millis / 1000).to_string())),
    ];
    wishes.into_iter().flatten()
}

/// 2048, or a tile that can be reached on a board too small for it.
pub(crate) fn fair_goal(size: Size) -> Tile {
    Tile::from_exponent(size.cells().min(11) as u8).unwrap_or(Tile::MAX)
}

impl ModeName {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Sprint, Self::Blitz, Self::Daily];

    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Sprint => Self::Sprint,
            Mode::Blitz { .. } => Self::Blitz,
            Mode::Daily { .. } => Self::Daily,
            _ => Self::Classic,
        }
    }

    pub fn name(self) -> &'static str {
        ["classic", "sprint", "blitz", "daily"][self as usize]
    }
}

impl FromStr for ModeName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mode = Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(text));
        mode.ok_or("the modes are classic, sprint, blitz and daily")
    }
}
