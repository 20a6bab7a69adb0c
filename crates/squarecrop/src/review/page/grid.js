// Every square, the doubtful ones first. Cards keep their places while they are mended.

import { dayOf, squareAddress } from "./book.js";
import { counted, field, find, lastName, make, onClick, set } from "./dom.js";

/** @import { Book, Card, Change } from "./book.js" */

/** The browser skips whole blocks that are out of sight, which is cheaper than watching each card.
 * Every number of columns in the style sheet divides this. */
const CARDS_A_BLOCK = 120;
const SET_ASIDE = ["copy", "deleted", "not_selected", "failed"];

export class Grid {
  #book;
  #open;
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** What each card showed when it was last drawn. @type {Map<number, string>} */
  #drawn = new Map();
  /** The ids of the photos that were worth a look, in that order. @type {Set<number>} */
  #doubtful = new Set();
  /** The ids in each section. @type {number[][]} */
  #sections = [[], []];
  /** @type {Set<number>} */
  #selected = new Set();
  #lastSelected = -1;

  /** @param {Book} book @param {(id: number, list: number[]) => void} open */
  constructor(book, open) {
    this.#book = book;
    this.#open = open;
    onClick(find("#start"), () => this.start());
    onClick(find("#select-all"), () => this.#select(this.#sections.flat(), true));
    onClick(find("#select-none"), () => this.#select([...this.#selected], false));
    onClick(find("#leave-many"), () => this.#changeSelected("leave_out"));
    onClick(find("#put-back-many"), () => this.#changeSelected("put_back"));
    find("#date-many").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#changeSelected({ date: field("#many-day").value });
    });
  }

  /** Sorts the photos afresh, after a job. @returns {void} */
  reset() {
    for (const known of [this.#elements, this.#drawn, this.#doubtful, this.#selected])
      known.clear();
    this.#sections = [[-1], [-1]];
    const doubtful = this.#book.cards.filter((card) => card.rank > 0);
    for (const card of doubtful.sort((a, b) => b.rank - a.rank)) this.#doubtful.add(card.id);
  }

  /** @returns {void} */
  render() {
    const book = this.#book;
    const cards = book.cards.filter((card) => !SET_ASIDE.includes(card.state));
    const ids = new Set(cards.map((card) => card.id));
    for (const card of cards) this.#draw(card);
    this.#fillSection(
      0,
      "#doubtful",
      [...this.#doubtful].filter((id) => ids.has(id)),
    );
    this.#fillSection(
      1,
      "#others",
      [...ids].filter((id) => !this.#doubtful.has(id)),
    );
    find("#others h2").textContent = this.#sections[0].length ? "The rest, in order" : "In order";
    find("#start").hidden = !cards.some((card) => card.rank > 0);
    find("#no-photos").hidden = cards.length > 0;
    this.#select(
      [...this.#selected].filter((id) => !ids.has(id)),
      false,
    );
  }

  /** Opens the first photo that is still doubtful. @returns {void} */
  start() {
    // A photo that was just decided is doubtful until its change is answered.
    const isOpen = (/** @type {number} */ id) =>
      this.#book.card(id)?.rank && !this.#book.isSaving(id);
    const first = this.#sections[0].find(isOpen);
    if (first !== undefined) this.#open(first, this.#sections[0]);
  }

  /** @param {number} id @returns {boolean} */
  wasDoubtful(id) {
    return this.#doubtful.has(id);
  }

  /** @param {number} id @returns {void} */
  focus(id) {
    this.#elements.get(id)?.querySelector("button")?.focus();
  }

  /** Moves the focus as an arrow key says.
   * @param {number} across @param {number} down @returns {void} */
  step(across, down) {
    const ids = this.#sections.flat();
    const current = ids.findIndex((id) => this.#elements.get(id)?.contains(document.activeElement));
    const block = this.#elements.get(ids[current])?.parentElement;
    const columns = block ? getComputedStyle(block).gridTemplateColumns.split(" ").length : 0;
    const wanted = block ? current + across + down * columns : 0;
    this.focus(ids[Math.max(0, Math.min(wanted, ids.length - 1))]);
  }

  /** @param {number} index @param {string} selector @param {number[]} ids @returns {void} */
  #fillSection(index, selector, ids) {
    if (ids.join() === this.#sections[index].join()) return;
    this.#sections[index] = ids;
    const blocks = [];
    for (let at = 0; at < ids.length; at += CARDS_A_BLOCK) {
      const elements = ids.slice(at, at + CARDS_A_BLOCK).map((id) => this.#element(id));
      blocks.push(make("div", { className: "grid" }, ...elements));
    }
    find(`${selector} .blocks`).replaceChildren(...blocks);
    find(selector).hidden = ids.length === 0;
  }

  /** @param {number} id @returns {HTMLElement} */
  #element(id) {
    const known = this.#elements.get(id);
    if (known) return known;
    const template = /** @type {HTMLTemplateElement} */ (find("#card"));
    const element = document.importNode(find(".card", template.content), true);
    onClick(find("button", element), (event) => {
      if (this.#selected.size > 0) this.#pick(id, event);
      else this.#open(id, this.#sections[this.#doubtful.has(id) ? 0 : 1]);
    });
    field("input", element).addEventListener("click", (event) => this.#pick(id, event));
    this.#elements.set(id, element);
    return element;
  }

  /** @param {Card} card @returns {void} */
  #draw(card) {
    const [name, notes] = [lastName(card.name), this.#book.notesOn(card)];
    const isCover = this.#book.contents?.cover === card.id;
    const key = [
      card.version,
      card.state,
      card.name,
      notes,
      card.day,
      card.is_dated,
      card.rating,
      isCover,
    ].join();
    if (this.#drawn.get(card.id) === key) return;
    this.#drawn.set(card.id, key);
    const element = this.#element(card.id);
    set(element, { "data-state": card.state, title: card.name });
    set(find("img", element), { src: squareAddress(card) });
    set(find("input", element), { "aria-label": `Select ${name}` });
    find(".name", element).textContent = name;
    const about = [dayOf(card), "★".repeat(Math.max(card.rating, 0)), isCover && "cover"];
    find(".day", element).textContent = about.filter(Boolean).join(" · ");
    find(".notes", element).textContent = notes;
  }

  /** With Shift, it selects all the way from the last one.
   * @param {number} id @param {MouseEvent} event @returns {void} */
  #pick(id, event) {
    const ids = this.#sections.flat();
    const ends = [id, this.#lastSelected].map((it) => ids.indexOf(it)).sort((a, b) => a - b);
    if (event.shiftKey && ends[0] >= 0) this.#select(ids.slice(ends[0], ends[1] + 1), true);
    else this.#select([id], !this.#selected.has(id));
    this.#lastSelected = id;
  }

  /** @param {number[]} ids @param {boolean} isSelected @returns {void} */
  #select(ids, isSelected) {
    for (const id of ids) {
      if (isSelected) this.#selected.add(id);
      else this.#selected.delete(id);
      field("input", this.#element(id)).checked = isSelected;
    }
    find("#selection").hidden = this.#selected.size === 0;
    find("#selected").textContent = `${counted(this.#selected.size, "photo")} selected`;
  }

  /** @param {Change} change @returns {void} */
  #changeSelected(change) {
    const ids = [...this.#selected];
    this.#select(ids, false);
    this.#book.change(ids, change);
  }
}
