// What is not in the book, and why: dropped copies, old squares and photos that were passed over.

import { dayOf, squareAddress } from "./book.js";
import { button, counted, find, lastName, make, picture } from "./dom.js";

/** @import { Book, Card, Contents } from "./book.js" */

/** A longer list shows its start, until more is asked for. */
const AT_FIRST = 60;

/** @param {string} src @param {string} name @param {...(Node | string)} lines @returns {HTMLElement} */
function figure(src, name, ...lines) {
  const words = [lastName(name), ...lines].map((line) => make("div", {}, line));
  return make("figure", { title: name }, picture(src), make("figcaption", {}, ...words));
}

/** @param {Card} card @returns {string} */
function pixels({ size }) {
  return `${size.width} × ${size.height}`;
}

/** @param {Contents} contents @returns {number} */
export function asideCount({ cards, strays }) {
  return (
    strays.length +
    cards.filter((it) => ["copy", "deleted", "not_selected"].includes(it.state)).length
  );
}

export class Aside {
  #book;
  #drawn = "";
  /** @type {Map<string, number>} */
  #lengths = new Map();

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
  }

  /** @param {Contents} contents @returns {void} */
  render(contents) {
    const key = [contents.folder, contents.revision, ...this.#lengths].join();
    if (key === this.#drawn) return;
    this.#drawn = key;
    const inState = (/** @type {Card["state"]} */ state) =>
      contents.cards.filter((it) => it.state === state);
    const plain = (/** @type {Card} */ card) => figure(squareAddress(card), card.name, dayOf(card));
    this.#list("#copies", inState("copy"), (card) => this.#pair(card));
    this.#list("#not-selected", inState("not_selected"), plain);
    this.#list("#deleted", inState("deleted"), plain);
    this.#list("#strays", contents.strays, ({ name, note, is_retouched, version }, at) =>
      figure(`stray/${at}?${version}`, name, note, is_retouched ? "✎ retouched, so it stays" : ""),
    );
    const prune = contents.strays.filter((it) => !it.is_retouched).map((it) => it.version);
    const remove = () => {
      const question = `Delete ${counted(prune.length, "old square")}? This cannot be undone.`;
      if (confirm(question)) this.#book.change([], { prune });
    };
    const buttons =
      prune.length > 0 ? [button(`Delete ${counted(prune.length, "old square")}`, remove)] : [];
    find("#prune").replaceChildren(...buttons);
    find("#nothing-aside").hidden = asideCount(contents) > 0;
  }

  /** @param {Card} copy @returns {HTMLElement} */
  #pair(copy) {
    const best = this.#book.card(copy.copy_of) ?? copy;
    const keep = copy.is_identical
      ? "the same picture"
      : button("Keep this too", () => this.#book.change([copy.id], "distinct"), "keep");
    return make(
      "div",
      { className: "pair" },
      figure(squareAddress(copy), copy.name, `dropped, ${pixels(copy)}`, keep),
      figure(
        squareAddress(best),
        best.name,
        `${best.state === "left_out" ? "left out" : "kept"}, ${pixels(best)}`,
      ),
    );
  }

  /** @template T @param {string} selector @param {T[]} items
   * @param {(item: T, at: number) => HTMLElement} draw @returns {void} */
  #list(selector, items, draw) {
    const length = this.#lengths.get(selector) ?? AT_FIRST;
    const more = button(`Show more (${items.length - length} left)`, () => {
      this.#lengths.set(selector, 4 * length);
      this.#book.onChange();
    });
    find(selector).hidden = items.length === 0;
    find(`${selector} .list`).replaceChildren(
      ...items.slice(0, length).map(draw),
      items.length > length ? more : "",
    );
  }
}
