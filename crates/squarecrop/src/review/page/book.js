// The book as the server has it, and the changes on their way there.

/**
 * @typedef {[x: number, y: number, side: number]} Square In the upright photo's pixels.
 * @typedef {{square?: Square, turn?: number, left_out?: boolean}} Choice Empty is automatic.
 * @typedef {{choose: Choice} | "accept" | "fit_group" | "fit_whole"} Change
 * @typedef {{url: string, width: number, height: number}} Photo
 *
 * @typedef {object} Card
 * @property {number} id
 * @property {string} name
 * @property {"automatic" | "chosen" | "left_out" | "too_small" | "edited" | "failed"} state
 * @property {string[]} notes
 * @property {boolean} doubtful
 * @property {Square | null} square
 * @property {number} turn
 * @property {Choice} choice
 * @property {number} version
 *
 * @typedef {{trim: number, fill: string | null, inches: number | null, cards: Card[]}} Contents
 */

const PHOTOS_KEPT = 12;
const STATE_WORDS = new Map([
  ["chosen", "✓ chosen"],
  ["left_out", "left out"],
  ["too_small", "skipped as too small"],
]);

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Response>} */
async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("squarecrop is no longer running. Run it again with --review to go on");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {Card} card @returns {string} */
export function notesOn(card) {
  return [STATE_WORDS.get(card.state), ...card.notes].filter(Boolean).join(", ");
}

/** @param {Card} card @returns {string} */
export function squareAddress(card) {
  return `square/${card.id}?${card.version}`;
}

export class Book {
  /** Called when a change has been answered. @type {(card: Card) => void} */
  onChange = () => {};
  /** @type {(text: string, isError?: boolean) => void} */
  onMessage = () => {};
  /** What each change replaced. @type {{id: number, choice: Choice}[]} */
  #history = [];
  /** Changes go one at a time, so that the keys never wait for a square.
   * @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The ids in the queue. @type {number[]} */
  #waiting = [];
  /** @type {Map<number, Promise<Photo>>} */
  #photos = new Map();

  /** @returns {Promise<Book>} */
  static async load() {
    return new Book(await (await ask("book")).json());
  }

  /** @param {Contents} contents */
  constructor({ trim, fill, inches, cards }) {
    this.trim = trim;
    this.fill = fill;
    this.inches = inches;
    this.cards = cards;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {number} [id] Any photo, if left out. @returns {boolean} */
  isSaving(id) {
    return id === undefined ? this.#waiting.length > 0 : this.#waiting.includes(id);
  }

  /** @param {number} id @param {Change} change @returns {void} */
  change(id, change) {
    this.#waiting.push(id);
    this.#queue = this.#queue.then(async () => {
      const { state, choice } = this.cards[id];
      const isNeeded = change !== "accept" || state === "automatic";
      if (isNeeded && (await this.#send(id, change))) this.#history.push({ id, choice });
      this.#waiting.shift();
      this.onChange(this.cards[id]);
    });
  }

  /** @returns {Promise<Card | undefined>} The card that was put back. */
  undo() {
    const undone = this.#queue.then(async () => {
      const last = this.#history.at(-1);
      if (!last || !(await this.#send(last.id, { choose: last.choice }))) return undefined;
      this.#history.pop();
      this.onChange(this.cards[last.id]);
      return this.cards[last.id];
    });
    this.#queue = undone;
    return undone;
  }

  /** @returns {Promise<void>} */
  async finish() {
    await this.#queue;
    await ask("done", { method: "POST" });
  }

  /** @param {number} id @returns {Promise<Photo>} */
  photo(id) {
    const photo = this.#photos.get(id) ?? loadPhoto(id);
    this.#photos.delete(id);
    this.#photos.set(id, photo);
    photo.catch(() => this.#photos.delete(id));
    if (this.#photos.size > PHOTOS_KEPT) {
      const [[oldest, unwanted]] = this.#photos;
      this.#photos.delete(oldest);
      unwanted.then(({ url }) => URL.revokeObjectURL(url)).catch(() => {});
    }
    return photo;
  }

  /** @param {number} id @param {Change} change @returns {Promise<boolean>} Whether it was made. */
  async #send(id, change) {
    try {
      const response = await ask(`change/${id}`, { method: "POST", body: JSON.stringify(change) });
      /** @type {Card[]} */
      const cards = await response.json();
      for (const card of cards) {
        this.cards[card.id] = card;
        if (card.id !== id) this.onChange(card);
      }
      if (cards.length > 1) {
        this.onMessage(`${cards.length} identical files changed together. --unique keeps one.`);
      }
      return true;
    } catch (error) {
      this.onMessage(`${this.cards[id].name}: ${/** @type {Error} */ (error).message}.`, true);
      return false;
    }
  }
}

/** @param {number} id @returns {Promise<Photo>} */
async function loadPhoto(id) {
  const response = await ask(`photo/${id}`);
  const [width, height] = (response.headers.get("Photo-Size") ?? "").split("x").map(Number);
  return { url: URL.createObjectURL(await response.blob()), width, height };
}
