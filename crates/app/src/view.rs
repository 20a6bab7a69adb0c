//! The screen as data. Every string is ready to show, in the player's language, and free of
//! control characters. Layout belongs to each front end.

use crate::theme::Palette;
use crate::{Action, Language};
use serde::Serialize;
use twenty48_rules::{Board, Direction};

pub use crate::motion::{Gain, Motion, MotionKind, Slider, Sprite};

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub language: Language,
    #[serde(skip)]
    pub palette: &'static Palette,
    pub scene: Scene,
    /// The goal tile, as a logo.
    pub title: String,
    /// The mode and size, and whether the game is assisted.
    pub subtitle: String,
    /// Score, best, moves and time.
    pub meters: Vec<Figure>,
    /// The last move's points, which belong to the first meter.
    pub gain: Option<Gain>,
    pub board: BoardView,
    /// Won, over or paused. The board must stay readable under or beside it.
    pub banner: Option<Banner>,
    /// Shown with the board, beside or below it: a hint, split times, a replay, a review. The
    /// most important blocks come first.
    pub side: Option<Panel>,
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
    pub announcement: Announcement,
    /// Draw frames until this time; after it, nothing changes without an event.
    pub animates_until: u64,
}

/// What the player is doing, for a layout to suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Scene {
    Playing,
    /// A replay or a review.
    Studying,
    /// Any page but the next.
    Reading,
    Importing,
}

#[derive(Clone, Debug, Serialize)]
pub struct BoardView {
    pub label: String,
    /// The tiles once all motion has ended. All empty while a timed game is paused.
    pub tiles: Board,
    /// How the tiles came to be there. See [`BoardView::sprites`].
    pub motion: Option<Motion>,
    /// The coach's move, to mark at that edge of the board.
    pub advised: Option<Direction>,
    /// In a replay, the move played from here, to mark likewise in its tone.
    pub played: Option<(Direction, Tone)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Banner {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Panel {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Serialize)]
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
    Progress {
        label: String,
        share: f32,
    },
    /// A list to choose from. Keep the selected row in sight.
    Rows(Vec<Row>),
    Buttons(Vec<Button>),
}

#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize)]
pub struct Bar {
    pub label: String,
    /// Its length, from 0 to 1.
    pub share: f32,
    pub value: String,
    pub tone: Tone,
}

/// A line or area chart. Every position is from 0 to 1.
#[derive(Clone, Debug, Serialize)]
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
pub struct Row {
    pub label: String,
    /// Shown at the right; may be empty.
    pub value: String,
    pub tone: Tone,
    /// What a click on the row does.
    pub action: Action,
    /// For a setting: arrows either side of the value, less then more, labelled for screen readers.
    pub steppers: Option<[Button; 2]>,
    pub selected: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    pub label: String,
    /// The key that does the same, as printed on it; may be empty.
    pub key: &'static str,
    pub action: Action,
    /// The likeliest next step.
    pub primary: bool,
}

/// One sentence for screen readers and the plain game, to say whenever `serial` changes.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Announcement {
    pub serial: u32,
    pub text: String,
}

/// What a colour should say. The words always say it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    Good,
    Caution,
    Bad,
}

impl View {
    /// What a screen reader says for one cell: its row, column and tile.
    pub fn cell_label(&self, cell: usize) -> String {
        let columns = self.board.tiles.size().columns();
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        match self.board.tiles.cells()[cell] {
            tile if tile.is_empty() => self.language.empty_cell(row, column),
            tile => self.language.tile_cell(row, column, tile),
        }
    }
}

impl Panel {
    pub fn has_rows(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Rows(_)))
    }
}

/// Whether a column of a [`Block::Table`] holds numbers, which line up on the right.
pub fn is_numbers(rows: &[Vec<String>], column: usize) -> bool {
    let mut cells = rows.iter().filter_map(|row| row.get(column));
    column > 0 && cells.all(|cell| !cell.contains(char::is_alphabetic))
}

impl Graph {
    pub(crate) const MAX_POINTS: usize = 200;

    /// A range, since the top alone would pass for the value at the cursor.
    pub(crate) fn scale_to(top: impl std::fmt::Display) -> String {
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
        Self { label, value, tone: Tone::Plain, action, steppers: None, selected: false }
    }
}

impl Button {
    pub(crate) fn new(label: impl Into<String>, key: &'static str, action: Action) -> Self {
        Self { label: label.into(), key, action, primary: false }
    }

    pub(crate) fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}
