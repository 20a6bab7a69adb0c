//! A 2048verse replay: a header such as `4x4-1_`, then three base-128 digits a record.

use twenty48_rules::{Board, Direction, Entry, Event, Game, Position, Seed, Size, Spawn, Tile};

const CUT: &str = "the file is cut off";

/// For each time bucket: its first millisecond, and the milliseconds in one step.
const BUCKETS: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];

/// Splits off the size and the mode.
fn header(text: &str) -> Option<(&str, &str, &str)> {
    let end = text.bytes().take(12).position(|byte| byte == b'_')?;
    let (size, mode) = text[..end].split_once('-')?;
    let is_size = size.starts_with(|c: char| c.is_ascii_digit()) && size.contains(['x', 'X']);
    is_size.then_some((size, mode, &text[end + 1..]))
}

pub fn is_replay(text: &str) -> bool {
    header(text).is_some()
}

pub fn read(bytes: &[u8], text: &str, seed: Seed) -> Result<Game, String> {
    let (size, mode, body) = header(text).ok_or("it has no header")?;
    let size: Size = size.parse().map_err(|error| format!("header: {error}"))?;
    if mode != "1" {
        return Err(format!("its mode is \"{}\", and only 1 is known", mode.escape_debug()));
    }
    // The format has two spellings: UTF-8 when pasted, and Latin-1 as downloaded.
    if body.contains(char::REPLACEMENT_CHARACTER) {
        let latin = bytes.iter().copied().map(char::from).skip_while(|&c| c != '_').skip(1);
        replay(size, latin, seed).map_err(|cause| if is_cut(body) { CUT.into() } else { cause })
    } else {
        replay(size, body.chars(), seed)
    }
}

/// Whether this is the UTF-8 spelling, ending in the middle of a character.
fn is_cut(body: &str) -> bool {
    let (whole, rest) = body.split_once(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    !whole.is_ascii() && rest.trim().is_empty()
}

fn replay(size: Size, body: impl Iterator<Item = char>, seed: Seed) -> Result<Game, String> {
    let mut digits = body.filter(|c| !c.is_whitespace()).peekable();
    let mut records = std::iter::from_fn(|| {
        digits.peek()?;
        Some(Record::read(&mut digits))
    });

    let mut board = Board::empty(size);
    for number in 1..=2 {
        let placed = records.next().unwrap_or(Err("it is missing".into())).and_then(|record| {
            board.with_spawn(record.spawn(size)?).ok_or("its cell is taken".into())
        });
        board = placed.map_err(|cause| format!("opening tile {number}: {cause}"))?;
    }
    let start = super::starting_at(Position { board, score: 0 }, seed);
    let mut game = start.map_err(|error| error.to_string())?;
    for (record, number) in records.zip(1..) {
        let played = record.and_then(|record| record.play(&mut game));
        played.map_err(|cause| format!("move {number}: {cause}"))?;
    }
    Ok(game)
}

struct Record(u32);

impl Record {
    fn read(characters: &mut impl Iterator<Item = char>) -> Result<Self, String> {
        (0..3).try_fold(Self(0), |Self(bits), _| {
            let character = characters.next().ok_or(CUT)?;
            let digit = match character {
                '0'..='9' => u32::from(character) - u32::from('0'),
                'a'..='z' => u32::from(character) - u32::from('a') + 10,
                'A'..='Z' => u32::from(character) - u32::from('A') + 36,
                'À'..='ÿ' => u32::from(character) - u32::from('À') + 62,
                '¤' => 126,
                '¾' => 127,
                _ => return Err(format!("\"{}\" is not a digit of it", character.escape_debug())),
            };
            Ok(Self(bits << 7 | digit))
        })
    }

    fn field(&self, first: u32, width: u32) -> usize {
        (self.0 >> first) as usize % (1 << width)
    }

    fn spawn(&self, size: Size) -> Result<Spawn, String> {
        let tile = [Tile::TWO, Tile::FOUR].get(self.field(2, 2)).copied();
        let (column, row) = (self.field(4, 3), self.field(7, 3));
        let is_on_board = column < size.columns() && row < size.rows();
        Spawn::new(row * size.columns() + column, tile.ok_or("the new tile is not a 2 or a 4")?)
            .filter(|_| is_on_board)
            .ok_or_else(|| format!("row {}, column {} is off the board", row + 1, column + 1))
    }

    fn play(&self, game: &mut Game) -> Result<(), String> {
        let waited = match (self.field(10, 3), self.field(13, 8) as u32) {
            (7, 255) => 0,
            (bucket, code) => BUCKETS[bucket].0 + BUCKETS[bucket].1 * code,
        };
        let event = Event::Move(Direction::ALL[self.field(0, 2)], self.spawn(game.rules().size())?);
        let entry = Entry { event, millis: game.millis().saturating_add(waited) };
        game.apply(entry).map_err(|refusal| refusal.to_string())
    }
}
