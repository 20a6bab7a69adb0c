// The dialog in which one photo is mended, dated and captioned, by its buttons or its keys.

import { squareAddress } from "./book.js";
import { field, fill, find, lastName, say, sentence, set } from "./dom.js";
import { Stage } from "./stage.js";

/** @import { Book, Change } from "./book.js" */
/**
 * @typedef {object} Action
 * @property {string[]} keys
 * @property {() => unknown} run
 * @property {"browses" | "moves" | "decides"} kind Only browsing works on a photo that is not shown
 *   yet, and deciding only on one that has been on screen for a moment.
 */

/** A decision made sooner than this was meant for the previous photo. */
const SEEN_AFTER_MS = 300;
/** As shares of the square's side. */
const [STEP, SMALL_STEP] = [0.04, 0.005];
/** @type {Record<string, [across: number, down: number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Editor {
  /** Called with the photo that was open, and whether it was the last of its list.
   * @type {(id: number, wasLast: boolean) => void} */
  onClose = () => {};
  #book;
  #dialog = /** @type {HTMLDialogElement} */ (find("#editor"));
  #stage = new Stage((square, turn) => {
    this.#wasMoved = true;
    this.#book.change([this.#id], { crop: { square, turn } });
  });
  /** Whether a move of this photo's square is being saved, which makes it a choice already. */
  #wasMoved = false;
  #id = -1;
  /** The photos that Next and Previous go through. @type {number[]} */
  #list = [];
  /** `null` while the photo loads. @type {{address: string, at: number} | null} */
  #shown = null;
  /** Actions run in order, so that none starts from a square that another is about to change.
   * @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** By their buttons' names. @type {Record<string, Action>} */
  #actions = {
    accept: { keys: ["enter"], kind: "decides", run: () => this.#accept() },
    leaveOut: { keys: ["x", "delete", "backspace"], kind: "decides", run: () => this.#leaveOut() },
    fitGroup: { keys: ["f"], kind: "moves", run: () => this.#place("fit_group") },
    fitWhole: { keys: ["w"], kind: "moves", run: () => this.#place("fit_whole") },
    reset: { keys: ["a"], kind: "moves", run: () => this.#place("automatic") },
    zoomIn: { keys: ["+", "="], kind: "moves", run: () => this.#stage.zoom(1) },
    zoomOut: { keys: ["-", "_"], kind: "moves", run: () => this.#stage.zoom(-1) },
    turn: { keys: ["r"], kind: "moves", run: () => this.#stage.turn(90) },
    turnLeft: { keys: ["l"], kind: "moves", run: () => this.#stage.turn(-90) },
    cover: { keys: [], kind: "decides", run: () => this.#toggleCover() },
    undo: { keys: ["u"], kind: "browses", run: () => this.#undo() },
    previous: { keys: ["p", "pageup"], kind: "browses", run: () => this.#step(-1) },
    next: { keys: ["n", "pagedown", " "], kind: "browses", run: () => this.#step(1) },
    close: { keys: [], kind: "browses", run: () => this.close() },
  };

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
    for (const button of this.#dialog.querySelectorAll("button")) {
      const action = this.#actions[button.dataset.action ?? ""];
      button.addEventListener("click", (event) => {
        if (event.detail < 2 || action.kind !== "decides") this.#ask(action, event);
        // After a mouse click, move the focus off the button, so that Enter still means "keep".
        if (event.detail > 0) find("#stage").focus();
      });
    }
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
    this.#dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.#ask(this.#actions.close, event);
    });
    const [caption, day] = [field("#caption"), field("#day")];
    caption.addEventListener("change", () => book.change([this.#id], { caption: caption.value }));
    day.addEventListener("change", () => {
      // The field fires a change for each digit of a year, so wait until the date is valid.
      if (day.validity.valid) book.change([this.#id], { date: day.value || null });
    });
    addEventListener("popstate", () => this.close());
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#dialog.open;
  }

  /** @returns {boolean} */
  get hasUnsentMove() {
    return this.#stage.isMoving;
  }

  /** @param {number} id @param {number[]} list @returns {void} */
  open(id, list) {
    this.#list = list;
    // The browser's Back then closes the editor, and stays in the book.
    if (history.state !== "editor") history.pushState("editor", "");
    this.#load(id);
  }

  /** @param {boolean} [wasLast] @returns {void} */
  close(wasLast = false) {
    if (!this.isOpen) return;
    this.#leavePhoto();
    this.#dialog.close();
    this.onClose(this.#id, wasLast);
  }

  /** Shows what the server has, unless a newer move is still on its way. @returns {void} */
  refresh() {
    const [book, card] = [this.#book, this.#book.card(this.#id)];
    if (!this.isOpen) return;
    if (!card || !book.contents) {
      this.close();
      return;
    }
    const isSettled = !book.isSaving(card.id);
    this.#dialog.dataset.state = card.state;
    find("#position").textContent = `${this.#list.indexOf(card.id) + 1} of ${this.#list.length}`;
    Object.assign(find("#name"), { textContent: lastName(card.name), title: card.name });
    find("#notes").textContent = book.notesOn(card);
    find("#leave").textContent = card.state === "left_out" ? "Put back" : "Leave out";
    set(find("#cover"), { "aria-pressed": String(book.contents.cover === card.id) });
    set(find("#result"), { src: squareAddress(card) });
    if (isSettled) {
      this.#wasMoved = false;
      fill(field("#caption"), card.caption);
      fill(field("#day"), card.is_dated ? card.day : "");
    }
    if (this.#shown && isSettled && !this.#stage.isMoving) {
      this.#stage.show(card, this.#shown.address, book.contents);
    }
  }

  /** Sends what is still only on screen. @returns {void} */
  #leavePhoto() {
    if (this.isOpen) find("#stage").focus();
    this.#shown = null;
    this.#stage.clear();
  }

  /** @param {number} id @returns {Promise<void>} */
  async #load(id) {
    const [book, card] = [this.#book, this.#book.card(id)];
    if (!card) return;
    this.#leavePhoto();
    [this.#id, this.#wasMoved] = [id, false];
    say("");
    if (!this.isOpen) this.#dialog.showModal();
    this.refresh();
    try {
      const [address] = await Promise.all([book.photo(card), book.isSaving(id) && book.saved()]);
      if (this.#id !== id || !this.isOpen) return;
      this.#shown = { address, at: performance.now() };
      this.refresh();
      for (const next of this.#list.slice(this.#list.indexOf(id) + 1).slice(0, 2)) {
        const card = book.card(next);
        if (card) book.photo(card);
      }
    } catch (error) {
      if (this.#id === id) say(`${lastName(card.name)}: ${sentence(error)}`, true);
    }
  }

  /** @param {KeyboardEvent} event @returns {void} */
  #press(event) {
    const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
    if (event.target instanceof HTMLInputElement) {
      if (key === "enter") find("#stage").focus();
      return;
    }
    if (event.target instanceof HTMLButtonElement && ["enter", " "].includes(key)) return;
    const share = event.shiftKey ? SMALL_STEP : STEP;
    /** @type {Action | undefined} */
    let action = Object.values(this.#actions).find(({ keys }) => keys.includes(key));
    if (arrow)
      action = {
        keys: [],
        kind: "moves",
        run: () => this.#stage.nudge(arrow[0] * share, arrow[1] * share),
      };
    if (event.ctrlKey || event.metaKey || event.altKey) {
      action = key === "z" && !event.shiftKey && !event.altKey ? this.#actions.undo : undefined;
    }
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not decide a row of photos.
    if (!event.repeat || action.kind !== "decides") this.#ask(action, event);
  }

  /** @param {Action} action @param {Event} event @returns {void} */
  #ask({ kind, run }, event) {
    const shown = this.#shown;
    const age = shown ? event.timeStamp - shown.at : -1;
    if (kind !== "browses" && age < (kind === "decides" ? SEEN_AFTER_MS : 0)) return;
    this.#queue = this.#queue.then(() => {
      if (this.isOpen && (kind === "browses" || this.#shown === shown)) return run();
      return undefined;
    });
  }

  /** A change whose square only the server knows. @param {Change} change @returns {Promise<void>} */
  async #place(change) {
    this.#stage.send();
    await this.#locked(this.#book.change([this.#id], change));
  }

  /** @template T @param {Promise<T>} work @returns {Promise<T>} */
  async #locked(work) {
    this.#stage.isLocked = true;
    return work.finally(() => {
      this.#stage.isLocked = false;
    });
  }

  /** @returns {void} */
  #accept() {
    this.#stage.send();
    const isAutomatic = this.#book.card(this.#id)?.state === "automatic";
    if (isAutomatic && !this.#wasMoved) this.#book.change([this.#id], "accept");
    this.#advance();
  }

  /** @returns {Promise<void>} */
  async #leaveOut() {
    if (this.#book.card(this.#id)?.state === "left_out" && !this.#book.isSaving(this.#id)) {
      await this.#place("put_back");
      // The key now means the opposite, so a second tap of it is dropped.
      if (this.#shown) this.#shown = { ...this.#shown, at: performance.now() };
      return;
    }
    this.#stage.send();
    this.#book.change([this.#id], "leave_out");
    this.#advance();
  }

  /** @returns {void} */
  #toggleCover() {
    this.#book.change(this.#book.contents?.cover === this.#id ? [] : [this.#id], "cover");
  }

  /** @returns {Promise<void>} */
  async #undo() {
    this.#stage.send();
    const card = await this.#locked(this.#book.undo());
    if (!card || card.id === this.#id) return;
    if (!this.#list.includes(card.id)) this.#list = [card.id];
    this.#load(card.id);
  }

  /** @param {number} direction @returns {boolean} Whether there was a photo that way. */
  #step(direction) {
    const next = this.#list[this.#list.indexOf(this.#id) + direction];
    if (next !== undefined) this.#load(next);
    return next !== undefined;
  }

  /** @returns {void} */
  #advance() {
    if (!this.#step(1)) this.close(true);
  }
}
