// The JSON that crosses to and from Rust: see `event.rs`, `view.rs` and `storage.rs` in the app crate.

type Direction = "up" | "down" | "left" | "right";
type Tone = "Plain" | "Faint" | "Good" | "Caution" | "Bad";
type Action = string | Record<string, unknown>;
type Key = string | { Arrow: Direction } | { Char: string };

type GameEvent =
  | "Wake"
  | "Away"
  | { Key: Key }
  | { Swipe: Direction }
  | { Action: Action }
  | { System: { dark: boolean; reduced_motion: boolean } }
  | { Appended: { stamp: number; outcome: "Stored" | "Clash" | { Failed: string } } }
  | { GameLoaded: { Ok: StoredGame } | { Err: string } }
  | { SummariesLoaded: StoredSummary[] }
  | { Exported: { Ok: string } }
  | { Thought: unknown }
  | { ThinkingFailed: string }
  | { Failed: string };

type Effect =
  | "LoadSummaries"
  | "PickFile"
  | "Quit"
  | { Append: Append }
  | { LoadGame: string }
  | { SaveSettings: string }
  | { Play: { cue: unknown; volume: number } }
  | { Think: unknown }
  | { Copy: string }
  | { Export: { name: string; text: string } };

interface Append {
  id: string;
  expects: number;
  stamp: number;
  header: string | null;
  first_event: number;
  lines: string[];
  summary: string;
}

interface StoredSummary {
  id: string;
  summary: string;
}

interface StoredGame extends StoredSummary {
  header: string;
  lines: string;
  events: number;
  stamp: number;
}

interface Stored {
  settings?: string;
  summaries: StoredSummary[];
  latest?: StoredGame;
}

interface Frame {
  view: View;
  look: Look | null;
}

interface Look {
  palette: { name: string; is_dark: boolean; page: string };
  tiles: [number, { fill: string; text: string }][];
  words: [keyof Words, string][];
}

type Words = Record<
  | Direction
  | "howToSwipe"
  | "howToPress"
  | "empty"
  | "paste"
  | "import"
  | "copy"
  | "update"
  | "noNetwork"
  | "noWorker"
  | "crashed",
  string
>;

interface View {
  language: string;
  scene: "Playing" | "Studying" | "Reading" | "Importing";
  title: string;
  subtitle: string;
  meters: Figure[];
  gain: { text: string; start: number; length: number } | null;
  board: BoardView;
  banner: { title: string; tone: Tone; lines: string[]; buttons: Button[] } | null;
  side: Panel | null;
  page: Panel | null;
  buttons: Button[];
  notice: TonedText | null;
  warning: string | null;
  side_serial: number;
  announcement: { serial: number; text: string };
}

interface BoardView {
  label: string;
  tiles: number[][];
  motion: Motion | null;
  advised: Direction | null;
  played: [Direction, Tone] | null;
}

interface Motion {
  serial: number;
  start: number;
  slide: number;
  settle: number;
  kind: { Slide: Slide } | { Nudge: Direction };
}

interface Slide {
  sliders: { tile: number; from: number; to: number }[];
  merged: number[];
  spawned: number[];
}

interface Panel {
  title: string;
  blocks: Block[];
}

type Block =
  | { Heading: string }
  | { Text: TonedText }
  | { Figures: Figure[] }
  | { Table: { head: string[]; rows: string[][] } }
  | { Bars: (Figure & { share: number })[] }
  | { Graph: Graph }
  | { Progress: { label: string; share: number } }
  | { Rows: Row[] }
  | { Buttons: Button[] };

interface TonedText {
  text: string;
  tone: Tone;
}

interface Figure {
  label: string;
  value: string;
  tone: Tone;
}

interface Graph {
  label: string;
  points: number[];
  marks: [number, Tone][];
  cursor: number | null;
  scale: string;
  left: string;
  right: string;
}

interface Row extends Figure {
  action: Action;
  steppers: [Button, Button] | null;
  selected: boolean;
}

interface Button {
  label: string;
  key: string;
  action: Action;
  primary: boolean;
}

/** What the coach's worker says: an answer, and whether it had to do without the network. */
type CoachReply = { answer: string; lacksNetwork: boolean } | { failure: string };

/** An element as it should be. `null`, `undefined` and `false` leave out an attribute or a child. */
interface Shape {
  tag: string;
  attributes: Record<string, string | number | false | null | undefined>;
  children: Child[];
}

type Child = Shape | string | false | null | undefined;
