// Generated from the Rust types by: UPDATE_TYPES=1 cargo test -p twenty48-app --lib

type Direction = "up" | "down" | "left" | "right";

/** A value that script hands back as it came. */
type Opaque = { readonly opaque: never };

type Action = "Back" | { Move: Direction } | { Seek: number } | { Cell: number } | Opaque;

type Announcement = { serial: number, text: string, };

type Append = { id: GameId, expects: number, stamp: number,
/**
 * Present when the game is new to the store.
 */
header: string | null,
/**
 * The number, from 0, of the first of `lines`, of which there may be none.
 */
first_event: number, lines: Array<string>, summary: string, };

type Banner = { title: string, tone: Tone, lines: Array<string>, buttons: Array<Button>, };

type Bar = { label: string,
/**
 * Its length, from 0 to 1.
 */
share: number, value: string, tone: Tone, };

type Block = { "Heading": string } | { "Text": TonedText } | { "Figures": Array<Figure> } | { "Table": { head: Array<string>, rows: Array<Array<string>>, } } | { "Bars": Array<Bar> } | { "Graph": Graph } | { "Diagrams": Array<Diagram> } | { "Progress": { label: string, share: number, } } | { "Rows": Array<Row> } | { "Buttons": Array<Button> } | { "TextBox": { label: string, submit: string, } };

type BoardView = { label: string,
/**
 * The tiles once all motion has ended. All empty while a timed game is paused.
 */
tiles: number[][],
/**
 * How the tiles came to be there. See [`BoardView::sprites`].
 */
motion: Motion | null,
/**
 * Confetti, to draw over the tiles.
 */
celebration: Celebration | null,
/**
 * The coach's move, to mark at that edge of the board.
 */
advised: Direction | null,
/**
 * In a replay, the move played from here, to mark likewise in its tone.
 */
played: [Direction, Tone] | null,
/**
 * The cells of the tiles that the coach speaks of, or of the tile that has just won.
 */
marked: Array<number>,
/**
 * Whether [`Action::Move`] does something now. The mark for `advised` is then a button for it.
 */
takes_moves: boolean,
/**
 * Whether a tap on a cell is [`Action::Cell`].
 */
takes_taps: boolean,
/**
 * The cell that is being edited.
 */
cursor: number | null, };

type Button = { label: string,
/**
 * The key that does the same, as printed on it; may be empty.
 */
key: string, icon: Icon | null, action: Action,
/**
 * The likeliest next step.
 */
primary: boolean, };

type Celebration = { cell: number, start: number, length: number, };

type Diagram = { label: string, tone: Tone, tiles: number[][], marked: Array<number>, };

type Effect = { "Store": StoreRequest } | { "Play": { cue: unknown, volume: number, } } | { "Think": unknown } | { "Copy": string } | { "Export": { name: string, text: string, } } | { "PickFiles": { folder: boolean, } } | "Quit";

type Figure = { label: string, value: string, tone: Tone, };

type Frame = { view: View,
/**
 * Present in the first frame, and whenever its style changes.
 */
look: Look | null, };

type Gain = { text: string, start: number, length: number, };

type GameEvent = { "Key": Key } | { "Swipe": Direction } | { "Tap": { action: Action, at: Point, } } | { "Action": Action } | "Wake" | "Away" | "Return" | "Close" | { "System": { dark: boolean, reduced_motion: boolean, } } | { "Store": StoreReply } | { "Exported": { Ok : string } | { Err : string } } | { "Copied": { text: string, is_on_clipboard: boolean, } } | { "LanguageLoaded": boolean } | { "Thought": unknown } | { "ThinkingFailed": string } | { "Failed": string };

type GameId = string;

type Graph = { label: string,
/**
 * Heights, evenly spaced from the left edge to the right: from 1 to 200 of them.
 */
points: Array<number>,
/**
 * Places along it to mark.
 */
marks: Array<[number, Tone]>,
/**
 * The place shown. A graph with a cursor turns a click into [`Action::Seek`].
 */
cursor: number | null,
/**
 * Axis labels: the range of heights, and the two ends.
 */
scale: string, left: string, right: string, };

type Icon = string;

type Instructions = {
/**
 * How to move, and what wins.
 */
text: string,
/**
 * For a newcomer, the way to the lessons.
 */
button: Button | null, };

type Key = { "Arrow": Direction } | { "Char": string } | "Enter" | "Escape" | "Backspace" | "Home" | "End" | "PageUp" | "PageDown";

type Look = { palette: Palette,
/**
 * Whether the player chose the theme, so that it may differ from the system's.
 */
is_chosen: boolean,
/**
 * Each tile, with its colours and its number for a cramped cell.
 */
tiles: Array<[number, TileColours, string]>, words: Words, };

type Motion = {
/**
 * Differs from the last motion's.
 */
serial: number, start: number,
/**
 * Milliseconds of sliding or nudging.
 */
slide: number,
/**
 * Milliseconds of popping and growing, after the slide.
 */
settle: number, kind: MotionKind, };

type MotionKind = { "Slide": { sliders: Array<Slider>, merged: Array<number>, spawned: Array<number>, } } | { "Nudge": Direction };

type Note = { game: GameId, kind: NoteKind, text: string, };

type NoteKind = string;

type Outcome = "Stored" | "Clash" | "Missing" | { "Failed": string };

type Palette = { name: string, is_dark: boolean, page: Rgb,
/**
 * Behind meters, panels and ordinary buttons.
 */
panel: Rgb, board: Rgb, empty: Rgb, text: Rgb, faint: Rgb, good: Rgb, caution: Rgb, bad: Rgb,
/**
 * Primary buttons, the selected row, graphs.
 */
accent: Rgb, on_accent: Rgb, };

type Panel = { title: string, blocks: Array<Block>, };

type Point = { x: number, y: number, };

type Rgb = string;

type Row = { label: string,
/**
 * A smaller line under the label; may be empty.
 */
detail: string,
/**
 * Shown at the right; may be empty.
 */
value: string, tone: Tone, icon: Icon | null,
/**
 * A small picture of the game, in place of an icon.
 */
board: number[][] | null,
/**
 * What a click on the row does.
 */
action: Action,
/**
 * For a setting: arrows either side of the value, less then more, labelled for screen readers.
 */
steppers: [Button, Button] | null, selected: boolean, };

type Scene = "Playing" | "Studying" | "Reading";

type Slider = { tile: number, from: number, to: number, };

type StoreBatch = { games: Array<StoreWrite>,
/**
 * As for [`Request::SaveNote`].
 */
notes: Array<Note>,
/**
 * As for [`Request::SaveSettings`].
 */
settings: string | null, };

type StoreContents = { settings: string | null,
/**
 * In the order that they were first stored.
 */
games: Array<StoredGame>, notes: Array<Note>, };

type StoreKey = "Summaries" | { "Game": GameId } | "Notes" | { "Review": GameId } | "Everything";

type StoreReply = { "Read": { key: StoreKey, value: { Ok : StoreValue } | { Err : string }, } } | { "Appended": { stamp: number, outcome: Outcome, } } | { "Merged": Outcome } | { "Deleted": { id: GameId, failure: string | null, } } | { "Failed": string } | "Replaced";

type StoreRequest = { "Read": StoreKey } | { "Append": Append } | { "Merge": StoreBatch } | { "Delete": GameId } | { "SaveNote": Note } | { "SaveSettings": string };

type StoreValue = { "Summaries": Array<StoredSummary> } | { "Game": StoredGame } | { "Notes": Array<Note> } | { "Review": string | null } | { "Everything": StoreContents };

type StoreWrite = { game: StoredGame,
/**
 * The stamp that the store has for this id, or 0 if it is new.
 */
expects: number, };

type Stored = { settings: string | null, summaries: Array<StoredSummary>,
/**
 * The game of the latest append.
 */
latest: StoredGame | null, };

type StoredGame = { id: GameId, header: string,
/**
 * The event lines in order, joined by new lines.
 */
lines: string,
/**
 * `first_event + lines.len()` of the last append, kept apart so that lost lines are noticed.
 */
events: number, summary: string, stamp: number, };

type StoredSummary = { id: GameId, summary: string,
/**
 * The header of the game's record, which has its seed.
 */
header: string, };

type Surroundings = { address: string, query: string, locale: string, is_touch_screen: boolean,
/**
 * See [`crate::Abilities::installs_empty`].
 */
installs_empty: boolean, entropy: Array<number>, utc_offset_seconds: number, };

type TileColours = { fill: Rgb, text: Rgb, };

type Tone = "Plain" | "Faint" | "Good" | "Caution" | "Bad";

type TonedText = { text: string, tone: Tone, };

type View = { language: string, scene: Scene,
/**
 * How many screens [`Action::Back`] would close, one at a time.
 */
depth: number,
/**
 * The query of a link that opens this screen again, if it is one that a reload should keep.
 */
bookmark: string | null,
/**
 * The tile to make. Draw it as a tile, labelled with [`Language::goal`].
 */
goal: number,
/**
 * The mode and size, and whether the game is assisted.
 */
subtitle: string,
/**
 * Score, best, moves and time.
 */
meters: Array<Figure>,
/**
 * The last move's points, which belong to the first meter.
 */
gain: Gain | null, board: BoardView,
/**
 * Won, over, paused, or a word from the coach. It goes above `side`, and covers no tile.
 */
banner: Banner | null,
/**
 * Shown with the board, beside or below it: a hint, split times, a replay, a review. The
 * most important blocks come first.
 */
side: Panel | null,
/**
 * Shown at the start of a game, if there is room. There is then no `side` or `banner`.
 */
instructions: Instructions | null,
/**
 * Changes whenever `side` should be scrolled back to its top.
 */
side_serial: number,
/**
 * Shown in place of the board and `side`: menus, lists, statistics, help. One without
 * [`Block::Rows`] is scrolled by the front end.
 */
page: Panel | null,
/**
 * What can be done now, the most useful first.
 */
buttons: Array<Button>,
/**
 * One passing line: a refused move, a finished export.
 */
notice: TonedText | null,
/**
 * Stays while moves are not being stored. It begins "Not saving".
 */
warning: string | null,
/**
 * Goes with the warning while there are moves that leaving would lose. It exports them.
 */
rescue: Button | null, announcement: Announcement,
/**
 * Draw frames until this time; after it, nothing changes without an event.
 */
animates_until: number, };

type Words = { howToSwipe: string, howToPress: string, goal: string, empty: string, up: string, down: string, left: string, right: string, copy: string, tooManyFiles: string, update: string, noNetwork: string, noWorker: string, crashed: string, };
