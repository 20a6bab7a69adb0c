// The book as the server has it, and the changes on their way there.

import { lastName, say, sentence } from "./dom.js";
import { get, post, request } from "./server.js";

/**
 * @typedef {[x: number, y: number, side: number]} Square In the upright photo's pixels.
 * @typedef {{from: string | null, to: string | null, rating: number | null}} Selection
 * @typedef {{x: number, y: number, width: number, height: number}} Frame In shares of the page.
 * @typedef {{picture: Frame, caption: Frame | null}} Slot
 * @typedef {{crop: {square: Square, turn: number}} | {date: string | null} | {caption: string}
 *   | {move_before: number | null} | {title: string} | {per_page: string} | {captions: string}
 *   | {select: Selection} | {prune: number[]} | "accept" | "automatic" | "fit_group" | "fit_whole"
 *   | "leave_out" | "put_back" | "distinct" | "cover" | "undo" | "refresh"} Change
 *
 * @typedef {object} Card
 * @property {number} id
 * @property {number} version
 * @property {string} name
 * @property {{width: number, height: number}} size
 * @property {"automatic" | "chosen" | "retouched" | "waiting" | "failed" | "left_out" | "copy"
 *   | "deleted" | "not_selected" | "too_small"} state
 * @property {string[]} notes
 * @property {number} rank
 * @property {Square | null} square
 * @property {number} turn
 * @property {string} day
 * @property {boolean} is_dated
 * @property {number} rating
 * @property {string} caption
 * @property {string | null} printed_caption Null for a photo that does not print.
 * @property {number | null} copy_of
 * @property {boolean} is_identical
 *
 * @typedef {object} Contents
 * @property {string | null} folder
 * @property {string[]} sources
 * @property {number} trim
 * @property {string | null} fill
 * @property {number | null} inches
 * @property {string} title
 * @property {string} per_page
 * @property {string} captions
 * @property {{bleed: number, safe: number, slots: Slot[], title_page: Slot, caption_size: number,
 *   title_size: number}} geometry
 * @property {Selection} selection
 * @property {number | null} cover
 * @property {Card[]} cards
 * @property {{name: string, note: string}[]} broken
 * @property {{name: string, note: string, is_retouched: boolean, version: number}[]} strays
 * @property {string[]} notices
 * @property {boolean} is_unfinished
 * @property {boolean} can_undo
 * @property {number} revision
 */

const PHOTOS_KEPT = 12;
const STATE_WORDS = new Map([
  ["chosen", "✓ chosen"],
  ["retouched", "✎ retouched in another program"],
  ["waiting", "no square yet"],
  ["failed", "cannot be used"],
  ["left_out", "left out"],
  ["too_small", "skipped as too small"],
]);
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

/** @param {Card} card @returns {string} */
export function squareAddress(card) {
  return `square/${card.id}?${card.version}`;
}

/** @param {Card} card @returns {string} */
export function dayOf(card) {
  return card.is_dated ? DAY.format(new Date(card.day)) : "no date";
}

export class Book {
  /** `null` while no book is open. @type {Contents | null} */
  contents = null;
  /** Called when the contents change, and when saving starts or ends. @type {() => void} */
  onChange = () => {};
  /** Why changes were refused, by their photo's id, or by -1 for the whole book.
   * @type {Map<number, string>} */
  refusals = new Map();
  /** @type {Map<number, Card>} */
  #cards = new Map();
  /** Changes go one at a time, in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The photos of each change in the queue. @type {number[][]} */
  #waiting = [];
  /** @type {Map<string, Promise<string>>} */
  #photos = new Map();

  /** @returns {Card[]} */
  get cards() {
    return this.contents?.cards ?? [];
  }

  /** @param {number | null} id @returns {Card | undefined} */
  card(id) {
    return this.#cards.get(id ?? -1);
  }

  /** @param {Card} card @returns {string} */
  notesOn(card) {
    const refusal = this.refusals.has(card.id) && "⚠ last change not saved";
    return [refusal, STATE_WORDS.get(card.state), ...card.notes].filter(Boolean).join(", ");
  }

  /** @param {number} [id] Anything, if left out. @returns {boolean} */
  isSaving(id) {
    return this.#waiting.some((ids) => id === undefined || ids.includes(id));
  }

  /** Settles when every change so far has been answered. @returns {Promise<unknown>} */
  saved() {
    return this.#queue;
  }

  /** @returns {Promise<void>} */
  load() {
    return this.#enqueue(async () => this.#show(await get("book")));
  }

  /** Looks for squares that were retouched while another window was in front. @returns {void} */
  refresh() {
    this.#enqueue(async () => this.#show(await post("change", { change: "refresh" }))).catch(
      () => {},
    );
  }

  /** @param {number[]} ids @param {Change} change @returns {Promise<boolean>} Whether it was made. */
  change(ids, change) {
    this.#waiting.push(ids);
    this.onChange();
    return this.#enqueue(async () => {
      const photos = ids.map((id) => [id, this.card(id)?.version ?? 0]);
      const keys = ids.length === 1 ? ids : [-1];
      let [contents, isMade] = [this.contents, true];
      try {
        contents = await post("change", { photos, change });
        for (const key of keys) this.refusals.delete(key);
      } catch (error) {
        const card = ids.length === 1 ? this.card(ids[0]) : undefined;
        const text = `${card ? `${lastName(card.name)}: ` : ""}${sentence(error)}`;
        for (const key of keys) this.refusals.set(key, text);
        say(text, true);
        contents = await get("book").catch(() => contents);
        isMade = false;
      }
      this.#waiting.shift();
      this.#show(contents);
      return isMade;
    });
  }

  /** @returns {Promise<Card | undefined>} The photo that changed, if it was only one. */
  async undo() {
    await this.saved();
    if (!this.contents?.can_undo) return undefined;
    const before = this.#cards;
    if (!(await this.change([], "undo"))) return undefined;
    const state = (/** @type {Card | undefined} */ it) =>
      [it?.version, it?.day, it?.caption].join();
    const changed = this.cards.filter(
      (it) => it.state !== "copy" && state(it) !== state(before.get(it.id)),
    );
    say(changed.length === 1 ? `Undone: ${lastName(changed[0].name)}` : "Undone.");
    return changed.length === 1 ? changed[0] : undefined;
  }

  /** @param {Card} card @returns {Promise<string>} The address of the whole photo, once loaded. */
  photo(card) {
    const key = `${card.id} ${card.name} ${card.size.width}x${card.size.height}`;
    const load = async () => URL.createObjectURL(await (await request(`photo/${card.id}`)).blob());
    const photo = this.#photos.get(key) ?? load();
    this.#photos.delete(key);
    this.#photos.set(key, photo);
    photo.catch(() => this.#photos.delete(key));
    if (this.#photos.size > PHOTOS_KEPT) this.#forgetPhoto([...this.#photos.keys()][0]);
    return photo;
  }

  /** After a job, which may have found photos that were edited. @returns {void} */
  forgetPhotos() {
    for (const key of this.#photos.keys()) this.#forgetPhoto(key);
  }

  /** @param {string} key @returns {void} */
  #forgetPhoto(key) {
    this.#photos.get(key)?.then(URL.revokeObjectURL, () => {});
    this.#photos.delete(key);
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {Contents | null} contents @returns {void} */
  #show(contents) {
    if (contents?.folder !== this.contents?.folder) this.refusals.clear();
    this.contents = contents;
    this.#cards = new Map(this.cards.map((card) => [card.id, card]));
    this.onChange();
  }
}
