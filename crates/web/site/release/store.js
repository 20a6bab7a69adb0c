// Games and settings in IndexedDB. All text is opaque here. docs/browser.md has the layout, which
// every later release must be able to read.

import { afterPaint } from "./paint.js";

const DATABASE = "twenty48";
const VERSION = 2;
/** Begins the localStorage key of each append that IndexedDB has not yet answered. */
const PENDING = "twenty48 pending ";
/** The sessionStorage key of this tab's game, so that two tabs each reload into their own. */
const OWN_GAME = "twenty48 game";
/** How long opening the database may take. A request that is queued behind a blocked upgrade hears
 * nothing at all. */
const OPENING_MILLIS = 8000;

/** @typedef {Record<"games" | "lines" | "state" | "notes" | "reviews", IDBObjectStore>} Tables */
/** @typedef {Omit<StoredGame, "lines"> & { number: number }} GameRow */

/** `stalled` fails once opening has been given up on. If `opened` comes after all, it is used.
 * @type {{ opened: Promise<IDBDatabase>, stalled: Promise<never> } | null} */
let connection = null;
let appends = 0;
let lastGame = "";
/** Transactions wait for this, which keeps them out of the frame that answers a key. */
let turn = Promise.resolve();

/** All that a start needs.
 * @returns {Promise<Stored>} */
export async function load() {
  // A full store may still be read.
  await recover().catch(() => {});
  const ownGame = attempt(() => sessionStorage.getItem(OWN_GAME));
  return transact("readonly", async (tables) => {
    const latest = (await result(tables.state.get("latest"))) ?? "";
    return {
      settings: await result(tables.state.get("settings")),
      summaries: await readSummaries(tables),
      latest: (await readGame(tables, ownGame ?? "")) ?? (await readGame(tables, latest)),
    };
  });
}

/**
 * @param {StoreKey} key
 * @returns {Promise<StoreValue>}
 */
export function read(key) {
  return transact("readonly", async (tables) => {
    if (key === "Summaries") return { Summaries: await readSummaries(tables) };
    if (key === "Notes") return { Notes: await result(tables.notes.getAll()) };
    if (key === "Everything") return { Everything: await readContents(tables) };
    if ("Review" in key) return { Review: (await result(tables.reviews.get(key.Review))) ?? null };
    const game = await readGame(tables, key.Game);
    if (!game) throw new DOMException(key.Game, "NotFoundError");
    return { Game: game };
  });
}

/** @param {string} id */
export function deleteGame(id) {
  return transact("readwrite", async ({ games, lines, notes, reviews }) => {
    const number = await result(games.index("id").getKey(id));
    if (number !== undefined) games.delete(number);
    lines.delete(linesOf(id));
    notes.delete(IDBKeyRange.bound([id], [id, []]));
    reviews.delete(id);
  });
}

/** @param {Note} note */
export function saveNote(note) {
  return transact("readwrite", (tables) => writeNote(tables, note));
}

/** @param {string} changed */
export function saveSettings(changed) {
  return transact("readwrite", (tables) => writeSettings(tables, changed));
}

/**
 * @param {StoreBatch} batch
 * @returns {Promise<Outcome>}
 */
export function merge(batch) {
  return transact("readwrite", async (tables) => {
    /** @type {GameRow[]} */
    const all = await result(tables.games.getAll());
    const rows = new Map(all.map((row) => [row.id, row]));
    if (batch.games.some(({ game, expects }) => (rows.get(game.id)?.stamp ?? 0) !== expects)) {
      return "Clash";
    }
    for (const { game } of batch.games) {
      const { lines, ...row } = game;
      if (rows.has(game.id)) tables.lines.delete(linesOf(game.id));
      tables.games.put({ ...rows.get(game.id), ...row });
      if (lines) tables.lines.put(lines, [game.id, 0]);
    }
    await Promise.all(batch.notes.map((note) => writeNote(tables, note)));
    if (batch.settings) await writeSettings(tables, batch.settings);
    return "Stored";
  });
}

/**
 * A closing page aborts its transactions, so the append waits in localStorage, which is written at
 * once, until IndexedDB has it.
 * @param {Append} append
 */
export async function append(append) {
  const key = `${PENDING}${Date.now()} ${String(appends++).padStart(9, "0")} ${append.stamp}`;
  attempt(() => localStorage.setItem(key, JSON.stringify(append)));
  if (append.id !== lastGame) attempt(() => sessionStorage.setItem(OWN_GAME, append.id));
  lastGame = append.id;
  if (!document.hidden) turn = afterPaint();
  let isLeaving = false;
  try {
    return await transact("readwrite", (tables) => write(tables, append));
  } catch (error) {
    isLeaving = error instanceof DOMException && error.name === "AbortError";
    // Safari may cut a background page's connection without a word. The next move opens another.
    if (/^(InvalidState|Unknown)Error$/.test(Object(error).name)) connection = null;
    throw error;
  } finally {
    if (!isLeaving) attempt(() => localStorage.removeItem(key));
  }
}

/** Stores the appends that closed pages left pending. One that was already stored has no effect. */
async function recover() {
  const keys =
    attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PENDING))) ?? [];
  if (keys.length === 0) return;
  await transact("readwrite", async (tables) => {
    for (const key of keys.sort()) {
      const pending = attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
      if (pending) await write(tables, pending);
    }
  });
  for (const key of keys) localStorage.removeItem(key);
}

/**
 * @param {Tables} tables
 * @param {Append} append
 * @returns {Promise<Outcome>}
 */
async function write({ games, lines, state }, append) {
  const { id, expects, stamp, header, first_event: first, summary } = append;
  /** @type {GameRow | undefined} */
  const row = await result(games.index("id").get(id));
  // A tab that was starting may have stored it from localStorage.
  if (row?.stamp === stamp && stamp !== expects) return "Stored";
  if (!row && header === null) return "Missing";
  if (row && row.stamp !== expects) return "Clash";
  games.put({ id, header, ...row, events: first + append.lines.length, summary, stamp });
  if (append.lines.length > 0) lines.put(append.lines.join("\n"), [id, first]);
  state.put(id, "latest");
  return "Stored";
}

/**
 * @param {Tables} tables
 * @param {string} id
 * @returns {Promise<StoredGame | null>}
 */
async function readGame({ games, lines }, id) {
  /** @type {GameRow | undefined} */
  const row = await result(games.index("id").get(id));
  const parts = await result(lines.getAll(linesOf(id)));
  return row ? { ...row, lines: parts.join("\n") } : null;
}

/** @param {string} id */
function linesOf(id) {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/**
 * @param {Tables} tables
 * @returns {Promise<StoredSummary[]>}
 */
async function readSummaries({ games }) {
  /** @type {GameRow[]} */
  const rows = await result(games.getAll());
  return rows.map(({ id, summary, header }) => ({ id, summary, header }));
}

/**
 * @param {Tables} tables
 * @returns {Promise<StoreContents>}
 */
async function readContents({ games, lines, notes, state }) {
  /** @type {GameRow[]} */
  const rows = await result(games.getAll());
  /** @type {string[][]} */
  const parts = await Promise.all(rows.map(({ id }) => result(lines.getAll(linesOf(id)))));
  return {
    settings: (await result(state.get("settings"))) ?? null,
    games: rows.map((row, index) => ({ ...row, lines: parts[index].join("\n") })),
    notes: await result(notes.getAll()),
  };
}

/**
 * @param {Tables} tables
 * @param {Note} note
 */
async function writeNote({ games, notes, reviews }, note) {
  if (!(await result(games.index("id").count(note.game)))) return;
  if (note.kind === "review") reviews.put(note.text, note.game);
  else notes.put(note);
}

/**
 * Settings that `changed` does not name stay as they are, since another tab may have set them.
 * @param {Tables} tables
 * @param {string} changed
 */
async function writeSettings({ state }, changed) {
  const stored = await result(state.get("settings"));
  const settings = { ...attempt(() => JSON.parse(stored)), ...JSON.parse(changed) };
  state.put(JSON.stringify(settings), "settings");
}

/**
 * Runs `work` as one transaction. Transactions run in the order of these calls.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  await turn;
  connection ??= connect();
  const database = await Promise.race([connection.opened, connection.stalled]);
  const names = ["games", "lines", "state", "notes", "reviews"];
  const transaction = database.transaction(names, mode);
  const [games, lines, state, notes, reviews] = names.map((name) => transaction.objectStore(name));
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work({ games, lines, state, notes, reviews });
  working.catch(() => attempt(() => transaction.abort()));
  const [value] = await Promise.all([working, committed]);
  return value;
}

function connect() {
  const request = indexedDB.open(DATABASE, VERSION);
  // The steps run in one transaction, so a page that is killed leaves the old version whole.
  request.onupgradeneeded = ({ oldVersion }) => {
    const database = request.result;
    if (oldVersion < 1) {
      const games = database.createObjectStore("games", { keyPath: "number", autoIncrement: true });
      games.createIndex("id", "id", { unique: true });
      database.createObjectStore("lines");
      database.createObjectStore("state");
    }
    if (oldVersion < 2) {
      database.createObjectStore("notes", { keyPath: ["game", "kind"] });
      database.createObjectStore("reviews");
    }
  };
  const opened = result(request);
  opened.then(
    (database) => {
      // A newer release may upgrade the database; opening it again then fails, and nothing is overwritten.
      database.onversionchange = database.onclose = () => {
        database.close();
        connection = null;
      };
    },
    () => {
      connection = null;
    },
  );
  // A tab that keeps an older version open blocks the upgrade, which then neither succeeds nor fails.
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    const giveUp = () => reject(new DOMException(DATABASE, "TimeoutError"));
    // That tab may be about to let go.
    request.onblocked = () => setTimeout(giveUp, 1000);
    setTimeout(giveUp, OPENING_MILLIS);
  });
  return { opened, stalled };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * For steps that the game can do without: web storage throws when it is refused or full.
 * @template T
 * @param {() => T} step
 */
export function attempt(step) {
  try {
    return step();
  } catch {
    return null;
  }
}
