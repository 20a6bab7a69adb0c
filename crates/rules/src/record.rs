//! A game as text: a header, an event a line, and an end line that shows nothing was cut off.

use crate::{Board, Entry, Game, Invalid, Place, Position, Problem, Rules, text};
use std::{fmt, str::FromStr};

const SIGNATURE: &str = "twenty48 record";
const VERSION: u32 = 1;

/// Why a record was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    line: usize,
    cause: Invalid,
}

impl RecordError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    #[doc(hidden)]
    pub fn cause(&self) -> &Invalid {
        &self.cause
    }
}

impl Game {
    /// The longest record that is read. Any game's record is shorter.
    pub const MAX_RECORD_BYTES: usize = 256 << 20;

    /// The lines of the record that come before its events. They never change, so a store can
    /// keep them once and append each [`Entry`].
    pub fn header(&self) -> String {
        let rules = self.rules();
        let start = self.position(0);
        format!(
            "{SIGNATURE} {VERSION}\nsize {}\nmode {}\ngoal {}\nfours {}\nmove-limit {}\nseed {}\n\
             start {}\nboard {}\nscore {}\n",
            rules.size(),
            rules.mode(),
            rules.goal(),
            rules.fours(),
            rules.move_limit(),
            self.seed(),
            if self.is_dealt() { "dealt" } else { "given" },
            start.board,
            start.score,
        )
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.header())?;
        for entry in self.log() {
            writeln!(f, "{entry}")?;
        }
        writeln!(f, "end {}", self.log().len())
    }
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut reader = Reader { lines: text::lines(text), number: 0 };
        let game = if text.len() > Self::MAX_RECORD_BYTES {
            Err(Problem::RecordTooLong.into())
        } else {
            reader.header().and_then(|game| reader.events(game))
        };
        game.map_err(|cause| RecordError { line: reader.number.max(1), cause })
    }
}

struct Reader<Lines> {
    lines: Lines,
    number: usize,
}

impl<'a, Lines: Iterator<Item = &'a str>> Reader<Lines> {
    fn line(&mut self) -> Result<&'a str, Invalid> {
        let line = self.lines.by_ref().map(str::trim).find(|line| {
            self.number += 1;
            !line.is_empty()
        });
        line.ok_or(Problem::CutOff.into())
    }

    fn field(&mut self, name: &'static str) -> Result<&'a str, Invalid> {
        let line = self.line()?;
        value_of(line, name)
            .ok_or_else(|| Problem::WrongField { line: line.into(), field: name }.into())
    }

    fn header(&mut self) -> Result<Game, Invalid> {
        let version: u32 = whole_number(self.field(SIGNATURE)?)?;
        if version != VERSION {
            return Err(Problem::Version { found: version, known: VERSION }.into());
        }
        let rules = Rules::default()
            .with_size(self.field("size")?.parse()?)
            .with_mode(self.field("mode")?.parse()?)?
            .with_goal(self.field("goal")?.parse()?)?
            .with_fours(self.field("fours")?.parse()?)
            .with_move_limit(whole_number(self.field("move-limit")?)?)?;
        let seed = self.field("seed")?.parse()?;
        let dealt = match self.field("start")? {
            kind if kind.eq_ignore_ascii_case("dealt") => true,
            kind if kind.eq_ignore_ascii_case("given") => false,
            kind => return Err(Problem::NotStart(kind.into()).into()),
        };
        let board: Board = self.field("board")?.parse()?;
        if board.size() != rules.size() {
            let (found, stated) = (board.size().to_string(), rules.size().to_string());
            return Err(Problem::WrongSize { found, stated }.into());
        }
        let start = Position { board, score: whole_number(self.field("score")?)? };
        let game =
            if dealt { Game::new(rules, seed) } else { Game::from_position(rules, seed, start)? };
        if game.position(0) != start {
            return Err(Problem::WrongOpening.into());
        }
        Ok(game)
    }

    fn events(&mut self, mut game: Game) -> Result<Game, Invalid> {
        let stated: usize = loop {
            let line = self.line()?;
            if let Some(count) = value_of(line, "end") {
                break whole_number(count)?;
            }
            let number = game.moves() + 1;
            let at_move = |problem: Invalid| problem.at(Place::Move(number));
            let entry: Entry = line.parse().map_err(at_move)?;
            game.apply(entry).map_err(|refusal| at_move(Problem::Refused(refusal).into()))?;
        };
        let found = game.log().len();
        if stated != found {
            return Err(Problem::WrongCount { stated, found }.into());
        }
        match self.line() {
            Ok(extra) => Err(Problem::AfterEnd(extra.into()).into()),
            Err(_) => Ok(game),
        }
    }
}

fn value_of<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(name.len())?;
    (start.eq_ignore_ascii_case(name) && rest.starts_with(char::is_whitespace)).then(|| rest.trim())
}

fn whole_number<T: FromStr>(text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|_| Problem::NotNumber(text.into()).into())
}
