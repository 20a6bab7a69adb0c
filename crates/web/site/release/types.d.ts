// The types of the script alone. Those that cross to and from Rust are in `game-types.d.ts`.

/** What the coach's worker says: an answer, and whether it had to do without the network; or how
 * far it is with solving the board; or why it failed, which is null if it could not be downloaded. */
type CoachReply =
  { answer: string; lacksNetwork: boolean } | { progress: string } | { failure: string | null };

/** An element as it should be. `null`, `undefined` and `false` leave out an attribute or a child. */
interface Shape {
  tag: string;
  attributes: Record<string, string | number | false | null | undefined>;
  children: Child[];
}

type Child = Shape | string | false | null | undefined;

type Send = (event: GameEvent) => void;

/** A file to import. Its path has a slash if it was found in a folder. */
type Chosen = { file: File; path: string };
