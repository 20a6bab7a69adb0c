//! Which game to open, as a command line or a link names it.

use crate::lessons::LessonId;
use crate::{ModeName, Page, Subject, clock};
use chrono::NaiveDate;
use std::str::FromStr;
use twenty48_coach::Target;
use twenty48_games::fair_goal;
use twenty48_rules::{
    Board, Fours, Game, Invalid, Mode, Position, Quoted, Rules, Seed, Size, Tile,
};

pub(crate) const BLITZ_SECONDS: u32 = 180;
const MAX_LINK_BYTES: usize = 4096;

/// The last game is resumed if it is unfinished and fits these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaunchOptions {
    pub new: bool,
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub goal: Option<Tile>,
    pub fours: Option<Fours>,
    pub mode: Option<ModeName>,
    /// The length of a blitz, which implies that mode.
    pub seconds: Option<u32>,
    /// The day of a daily game, which implies that mode.
    pub date: Option<Day>,
    /// Practice: a new, assisted game from this position, to its next big tile.
    pub board: Option<Board>,
    /// The analysis board on this position, in place of a game.
    pub analyse: Option<Board>,
    /// A screen to open over the last game.
    pub page: Option<Page>,
    /// What the coach advises toward. It is no rule of the game.
    pub target: Option<Target>,
}

/// UTC days since 1970, written `2026-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    Rules(#[from] Invalid),
    NotMode(Quoted),
    NotSeconds(Quoted),
    NotDate(Quoted),
    NotTarget(Quoted),
    NotLesson(Quoted),
    LinkTooLong(usize),
    DailyWithRules,
    SecondsWithoutBlitz,
    DateWithoutDaily,
    WrongSize { size: Size, board: Size },
    DateToCome(Day),
}

impl LaunchOptions {
    pub(crate) fn daily() -> Self {
        Self { mode: Some(ModeName::Daily), ..Self::default() }
    }

    pub(crate) fn practice(board: Board, fours: Option<Fours>) -> Self {
        Self { board: Some(board), fours, ..Self::default() }
    }

    /// The rules asked for, if any are named. What is left out is as in the classic game, so the
    /// same command or link always deals the same game.
    pub fn rules(&self, today: u16) -> Result<Option<Rules>, OptionsError> {
        let names_nothing =
            |rest: Self| rest == Self { new: self.new, target: self.target, ..Self::default() };
        let mode = match (self.mode, self.seconds, self.date) {
            _ if names_nothing(*self) || self.analyse.is_some() || self.page.is_some() => {
                return Ok(None);
            }
            (Some(ModeName::Daily), ..) | (None, _, Some(_)) => {
                if !names_nothing(Self { mode: None, date: None, ..*self }) {
                    return Err(OptionsError::DailyWithRules);
                }
                return match self.date.unwrap_or(Day(today)) {
                    Day(day) if day > today => Err(OptionsError::DateToCome(Day(day))),
                    Day(day) => Ok(Some(Rules::daily(day).0)),
                };
            }
            (.., Some(_)) => return Err(OptionsError::DateWithoutDaily),
            (Some(ModeName::Blitz), seconds, _) | (None, seconds @ Some(_), _) => {
                Mode::Blitz { seconds: seconds.unwrap_or(BLITZ_SECONDS) }
            }
            (_, Some(_), _) => return Err(OptionsError::SecondsWithoutBlitz),
            (Some(ModeName::Sprint), ..) => Mode::Sprint,
            (Some(ModeName::Classic) | None, ..) => Mode::Classic,
        };
        let size = self.board.map(|board| board.size()).or(self.size).unwrap_or_default();
        if let Some(asked) = self.size.filter(|&asked| asked != size) {
            return Err(OptionsError::WrongSize { size: asked, board: size });
        }
        let goal = self.goal.or(self.board.map(next_big_tile)).unwrap_or(fair_goal(size));
        let rules = Rules::default().with_size(size).with_fours(self.fours.unwrap_or_default());
        let rules = rules.with_goal(goal)?.with_mode(mode)?;
        self.deal(rules, Seed::from_bits(0))?;
        Ok(Some(rules))
    }

    /// A new game by `rules`. `random` is its seed if neither the options nor the day name one.
    pub fn deal(&self, rules: Rules, random: Seed) -> Result<Game, OptionsError> {
        let seed = self.seed.unwrap_or(random);
        Ok(match (rules.mode(), self.board.or(self.analyse)) {
            (Mode::Daily { day }, _) => Game::new(rules, Rules::daily(day).1),
            (_, None) => Game::new(rules, seed),
            (_, Some(board)) => {
                Game::from_position(rules, seed, Position { board, score: 0 })?.branch(0)
            }
        })
    }

    pub(crate) fn from_query(query: &str) -> Result<Self, OptionsError> {
        if query.len() > MAX_LINK_BYTES {
            return Err(OptionsError::LinkTooLong(MAX_LINK_BYTES));
        }
        let mut options = Self::default();
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            options.set(&name, &value)?;
        }
        Ok(options)
    }

    /// Reads what *Share* copies, a link or a command, with any words around it. `None` if the
    /// text names no game in either way.
    pub fn from_shared(text: &str) -> Option<Result<Self, OptionsError>> {
        let text = Some(text).filter(|text| text.len() <= MAX_LINK_BYTES)?;
        // A chat may wrap it in brackets or quotes, or end its sentence right after it.
        let is_wrapping = |mark: char| "<>()[]`'\".,;!。".contains(mark);
        let words: Vec<&str> =
            text.split_whitespace().map(|it| it.trim_matches(is_wrapping)).collect();
        let is_link = |word: &&&str| word.contains('=') || word.contains("://");
        let link = words.iter().filter(is_link).find_map(|it| it.split_once('?'));
        let options = match link {
            Some((_, query)) => Self::from_query(query.split('#').next().unwrap_or_default()),
            None => Self::from_flags(&words),
        };
        Some(options).filter(|options| *options != Ok(Self::default()))
    }

    /// The opening of the game that a text from *Share* names, if it names one.
    pub fn shared_game(text: &str, today: u16, random: Seed) -> Option<Result<Game, OptionsError>> {
        let deal = |options: Self| options.deal(options.rules(today)?.unwrap_or_default(), random);
        Some(Self::from_shared(text)?.and_then(deal))
    }

    /// Whether the options decide the game's tiles, as a seed or a day does.
    pub(crate) fn names_tiles(&self) -> bool {
        let is_daily = self.mode == Some(ModeName::Daily) || self.date.is_some();
        is_daily || self.seed.is_some() && self.board.is_none()
    }

    fn from_flags(words: &[&str]) -> Result<Self, OptionsError> {
        let mut options = Self::default();
        let command = words.iter().position(|&word| word == "twenty48").unwrap_or(words.len());
        for pair in words[command..].windows(2) {
            if let Some(name) =
                pair[0].strip_prefix("--").or((pair[0] == "analyse").then_some(pair[0]))
            {
                options.set(name, pair[1])?;
            }
        }
        Ok(options)
    }

    /// Other names, such as trackers add to a link, are passed over.
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionsError> {
        match name.to_ascii_lowercase().as_str() {
            "size" => self.size = Some(value.parse()?),
            "seed" => self.seed = Some(value.parse()?),
            "goal" => self.goal = Some(value.parse()?),
            "fours" => self.fours = Some(value.parse()?),
            "mode" => self.mode = Some(value.parse()?),
            "board" => self.board = Some(value.parse()?),
            "analyse" | "analyze" if value.is_empty() => {
                self.page = Some(Page::Analysis(Subject::Last))
            }
            "analyse" | "analyze" => self.analyse = Some(value.parse()?),
            "learn" if value.is_empty() => self.page = Some(Page::Lessons),
            "learn" => {
                let lesson = LessonId::find(value).ok_or(OptionsError::NotLesson(value.into()))?;
                self.page = Some(Page::Lesson(lesson));
            }
            "target" => {
                let target = value.parse().map_err(|_| OptionsError::NotTarget(value.into()))?;
                self.target = Some(target);
            }
            "date" => self.date = Some(value.parse()?),
            "seconds" => {
                let seconds = value.parse().map_err(|_| OptionsError::NotSeconds(value.into()))?;
                self.seconds = Some(seconds);
            }
            _ => {}
        }
        Ok(())
    }
}

/// What deals `game` again: a link to the page at `address`, or with no address a command.
pub(crate) fn shared_form(game: &Game, address: Option<&str>) -> String {
    let options = options_of(game).into_iter();
    match address {
        Some(address) => {
            let query: Vec<_> = options.map(|(name, value)| format!("{name}={value}")).collect();
            format!("{address}?{}", query.join("&"))
        }
        None => options
            .fold("twenty48".into(), |line, (name, value)| format!("{line} --{name} {value}")),
    }
}

/// What opens the analysis board on `board`, in the same two forms.
pub(crate) fn analysis_form(board: &Board, fours: Fours, address: Option<&str>) -> String {
    let board = board.to_string().replace(" / ", "/").replace(' ', ",");
    match (address, fours == Fours::CLASSIC) {
        (Some(address), true) => format!("{address}?analyse={board}"),
        (Some(address), false) => format!("{address}?analyse={board}&fours={fours}"),
        (None, true) => format!("twenty48 analyse {board}"),
        (None, false) => format!("twenty48 analyse {board} --fours {fours}"),
    }
}

pub(crate) fn next_big_tile(board: Board) -> Tile {
    Tile::from_exponent(board.top().exponent().max(2) + 1).unwrap_or(Tile::MAX)
}

fn options_of(game: &Game) -> Vec<(&'static str, String)> {
    let rules = game.rules();
    let mode = ModeName::of(rules.mode());
    if let Mode::Daily { day } = rules.mode() {
        return vec![("mode", mode.name().into()), ("date", clock::date_of_day(day))];
    }
    let options = [
        Some(("size", rules.size().to_string())),
        Some(("seed", game.seed().to_string())),
        (rules.goal() != fair_goal(rules.size())).then(|| ("goal", rules.goal().to_string())),
        (rules.fours() != Fours::CLASSIC).then(|| ("fours", rules.fours().to_string())),
        (mode != ModeName::Classic).then(|| ("mode", mode.name().into())),
        rules.time_limit().map(|millis| ("seconds", (millis / 1000).to_string())),
    ];
    options.into_iter().flatten().collect()
}

impl FromStr for ModeName {
    type Err = OptionsError;

    fn from_str(text: &str) -> Result<Self, OptionsError> {
        let mode = Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(text));
        mode.ok_or_else(|| OptionsError::NotMode(text.into()))
    }
}

impl FromStr for Day {
    type Err = OptionsError;

    fn from_str(text: &str) -> Result<Self, OptionsError> {
        let number = |part: &str| part.parse::<u16>().ok();
        let date = match text.splitn(3, '-').map(number).collect::<Vec<_>>()[..] {
            [Some(year), Some(month), Some(day)] => {
                NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
            }
            _ => None,
        };
        let day = date.and_then(|date| date.to_epoch_days().try_into().ok());
        day.map(Self).ok_or_else(|| OptionsError::NotDate(text.into()))
    }
}
