//! The screen as data. Every string is ready to show, in the player's language, and free of
//! control characters. Layout belongs to each front end.

use crate::theme::Palette;
use crate::{Action, Language, motion};
use serde::Serialize;
use twenty48_rules::{Board, Direction, Tile};

pub use crate::icon::Icon;
pub use crate::motion::{Celebration, Gain, Motion, MotionKind, Slider, Sprite};
pub use crate::theme::Tone;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    #[cfg_attr(test, ts(type = "string"))]
    pub language: Language,
    #[serde(skip)]
    pub palette: &'static Palette,
    pub scene: Scene,
    /// How many screens [`Action::Back`] would close, one at a time.
    pub depth: usize,
    /// The query of a link that opens this screen again, if it is one that a reload should keep.
    pub bookmark: Option<String>,
    /// The tile to make. Draw it as a tile, labelled with [`Language::goal`].
    #[cfg_attr(test, ts(type = "number"))]
    pub goal: Tile,
    /// The mode and size, and whether the game is assisted.
    pub subtitle: String,
    /// Score, best, moves and time.
    pub meters: Vec<Figure>,
    /// The last move's points, which belong to the first meter.
    pub gain: Option<Gain>,
    pub board: BoardView,
    /// Won, over, paused, or a word from the coach. It goes above `side`, and covers no tile.
    pub banner: Option<Banner>,
    /// Shown with the board, beside or below it: a hint, split times, a replay, a review. The
    /// most important blocks come first.
    pub side: Option<Panel>,
    /// Shown at the start of a game, if there is room. There is then no `side` or `banner`.
    pub instructions: Option<Instructions>,
    /// Changes whenever `side` should be scrolled back to its top.
    pub side_serial: u32,
    /// Shown in place of the board and `side`: menus, lists, statistics, help. One without
    /// [`Block::Rows`] is scrolled by the front end.
    pub page: Option<Panel>,
    /// What can be done now, the most useful first.
    pub buttons: Vec<Button>,
    /// One passing line: a refused move, a finished export.
    pub notice: Option<Text>,
    /// Stays while moves are not being stored. It begins "Not saving".
    pub warning: Option<String>,
    /// Goes with the warning while there are moves that leaving would lose. It exports them.
    pub rescue: Option<Button>,
    pub announcement: Announcement,
    /// Draw frames until this time; after it, nothing changes without an event.
    pub animates_until: u64,
}

/// What the player is doing, for a layout to suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Scene {
    Playing,
    /// A replay or a review.
    Studying,
    /// A page.
    Reading,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    pub label: String,
    /// The tiles once all motion has ended. All empty while a timed game is paused.
    #[cfg_attr(test, ts(type = "number[][]"))]
    pub tiles: Board,
    /// How the tiles came to be there. See [`BoardView::sprites`].
    pub motion: Option<Motion>,
    /// Confetti, to draw over the tiles.
    pub celebration: Option<Celebration>,
    /// The coach's move, to mark at that edge of the board.
    #[cfg_attr(test, ts(type = "Direction | null"))]
    pub advised: Option<Direction>,
    /// In a replay, the move played from here, to mark likewise in its tone.
    #[cfg_attr(test, ts(type = "[Direction, Tone] | null"))]
    pub played: Option<(Direction, Tone)>,
    /// The cells of the tiles that the coach speaks of, or of the tile that has just won.
    pub marked: Vec<usize>,
    /// Whether [`Action::Move`] does something now. The mark for `advised` is then a button for it.
    pub takes_moves: bool,
    /// Whether a tap on a cell is [`Action::Cell`].
    pub takes_taps: bool,
    /// The cell that is being edited.
    pub cursor: Option<usize>,
}

/// A small board that stands still.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagram {
    pub label: String,
    pub tone: Tone,
    #[cfg_attr(test, ts(type = "number[][]"))]
    pub tiles: Board,
    pub marked: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Banner {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Instructions {
    /// How to move, and what wins.
    pub text: String,
    /// For a newcomer, the way to the lessons.
    pub button: Option<Button>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Block {
    Heading(String),
    /// A paragraph, to wrap.
    Text(Text),
    /// A few headline numbers, side by side.
    Figures(Vec<Figure>),
    /// `head` may be empty.
    Table {
        head: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Bars(Vec<Bar>),
    Graph(Graph),
    /// To compare, side by side where they fit.
    Diagrams(Vec<Diagram>),
    Progress {
        label: String,
        share: f32,
    },
    /// A list to choose from. Keep the selected row in sight.
    Rows(Vec<Row>),
    Buttons(Vec<Button>),
    /// A place to paste a game, for [`crate::Event::Import`].
    TextBox {
        label: String,
        submit: String,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TonedText"))]
pub struct Text {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bar {
    pub label: String,
    /// Its length, from 0 to 1.
    pub share: f32,
    pub value: String,
    pub tone: Tone,
}

/// A line or area chart. Every position is from 0 to 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    pub label: String,
    /// Heights, evenly spaced from the left edge to the right: from 1 to 200 of them.
    pub points: Vec<f32>,
    /// Places along it to mark.
    pub marks: Vec<(f32, Tone)>,
    /// The place shown. A graph with a cursor turns a click into [`Action::Seek`].
    pub cursor: Option<f32>,
    /// Axis labels: the range of heights, and the two ends.
    pub scale: String,
    pub left: String,
    pub right: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub label: String,
    /// A smaller line under the label; may be empty.
    pub detail: String,
    /// Shown at the right; may be empty.
    pub value: String,
    pub tone: Tone,
    pub icon: Option<Icon>,
    /// A small picture of the game, in place of an icon.
    #[cfg_attr(test, ts(type = "number[][] | null"))]
    pub board: Option<Box<Board>>,
    /// What a click on the row does.
    pub action: Action,
    /// For a setting: arrows either side of the value, less then more, labelled for screen readers.
    pub steppers: Option<[Button; 2]>,
    pub selected: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    /// The key that does the same, as printed on it; may be empty.
    pub key: String,
    pub icon: Option<Icon>,
    pub action: Action,
    /// The likeliest next step.
    pub primary: bool,
}

/// One sentence for screen readers and the plain game, to say whenever `serial` changes.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Announcement {
    pub serial: u32,
    pub text: String,
}

impl View {
    /// What a screen reader says for one cell: its row, column and tile.
    pub fn cell_label(&self, cell: usize) -> String {
        self.language.cell(&self.board.tiles, cell)
    }
}

impl BoardView {
    /// The tiles to draw at `millis`, back to front.
    pub fn sprites(&self, millis: u64) -> Vec<Sprite> {
        motion::sprites(&self.tiles, self.motion.as_ref(), millis)
    }
}

impl Panel {
    pub(crate) fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks }
    }

    pub fn has_rows(&self) -> bool {
        self.rows().next().is_some()
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Rows(rows) => &rows[..],
            _ => &[],
        })
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.blocks.iter_mut().flat_map(|block| match block {
            Block::Rows(rows) => &mut rows[..],
            _ => &mut [],
        })
    }
}

impl Block {
    pub(crate) fn text(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::Text(Text::new(text, tone))
    }

    /// A `head` of empty names is left out.
    pub(crate) fn table<const N: usize>(
        head: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let head = head.into_iter().filter(|_| head != [""; N]).map(String::from).collect();
        Self::Table { head, rows: rows.into_iter().map(Vec::from).collect() }
    }
}

/// Whether a column of a [`Block::Table`] holds numbers, which line up on the right.
pub fn is_numbers(rows: &[Vec<String>], column: usize) -> bool {
    let mut cells = rows.iter().filter_map(|row| row.get(column));
    column > 0 && cells.all(|cell| !cell.contains(char::is_alphabetic))
}

/// A tile's number, or its fullest short form of at most `length` characters: 131072, 131k, .1M.
pub fn short_number(tile: Tile, length: usize) -> String {
    let value = tile.value();
    let forms = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")].into_iter();
    forms
        .map(|(unit, suffix)| match value / unit {
            0 => format!(".{}{suffix}", 10 * value / unit),
            whole => format!("{whole}{suffix}"),
        })
        .find(|text| text.len() <= length)
        .unwrap_or_default()
}

impl Banner {
    /// The first button is the highlighted one.
    pub(crate) fn new(
        title: &str,
        tone: Tone,
        lines: Vec<String>,
        mut buttons: Vec<Button>,
    ) -> Self {
        buttons.iter_mut().take(1).for_each(|first| first.primary = true);
        Self { title: title.into(), tone, lines, buttons }
    }

    /// All that it says, for screen readers.
    pub(crate) fn spoken(self) -> String {
        [vec![self.title], self.lines].concat().join(" ")
    }
}

impl Graph {
    pub(crate) const MAX_POINTS: usize = 200;

    /// Labels the axis as a range, since the top value alone could be mistaken for the value at the
    /// cursor.
    pub(crate) fn scale_to(top: &str) -> String {
        format!("0–{top}")
    }
}

impl Text {
    /// Text with any control character made visible, since causes may quote what users gave.
    pub(crate) fn new(text: impl AsRef<str>, tone: Tone) -> Self {
        Self { text: text.as_ref().replace(char::is_control, "\u{fffd}"), tone }
    }
}

impl Figure {
    pub(crate) fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), tone: Tone::Plain }
    }
}

impl Row {
    pub(crate) fn new(label: impl Into<String>, value: impl Into<String>, action: Action) -> Self {
        let (label, value) = (label.into(), value.into());
        Self {
            label,
            detail: String::new(),
            value,
            tone: Tone::Plain,
            icon: None,
            board: None,
            action,
            steppers: None,
            selected: false,
        }
    }

    /// What a screen reader says for it.
    pub fn spoken(&self) -> String {
        let parts = [&self.label, &self.detail, &self.value].map(String::as_str);
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// A setting. Its arrows and a click on it do `step` with -1 or 1.
    pub(crate) fn setting(
        label: &str,
        value: impl ToString,
        step: impl Fn(i8) -> Action,
        language: Language,
    ) -> Self {
        let stepper = |label, key: &str, icon, by| Button {
            label,
            key: key.into(),
            icon: Some(icon),
            action: step(by),
            primary: false,
        };
        let less = stepper(language.step_down(label), "←", Icon::LESS, -1);
        let more = stepper(language.step_up(label), "→", Icon::MORE, 1);
        Self { steppers: Some([less, more]), ..Self::new(label, value.to_string(), step(1)) }
    }
}

impl Button {
    pub(crate) fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}
