// The book as facing pages, laid out with the PDF's own geometry.

import { squareAddress } from "./book.js";
import { button, find, lastName, make, picture, set } from "./dom.js";

/** @import { Book, Card, Contents, Frame, Slot } from "./book.js" */

/** @param {HTMLElement} element @param {Frame} frame @returns {HTMLElement} */
function place(element, { x, y, width, height }) {
  const shares = { left: x, top: y, width, height };
  for (const [name, share] of Object.entries(shares))
    element.style.setProperty(name, `${100 * share}%`);
  return element;
}

/** @param {Contents} contents @returns {number} */
export function pageCount({ cards, geometry, title, cover }) {
  const squares = cards.filter((card) => card.printed_caption !== null).length;
  return Math.ceil(squares / geometry.slots.length) + Number(title !== "" || cover !== null);
}

export class Pages {
  #book;
  #open;
  /** The ids of the photos that print, in order. @type {number[]} */
  #printed = [];
  /** Kept, so that moving a page does not load every picture again.
   * @type {Map<number, HTMLElement>} */
  #squares = new Map();
  #drawn = "";
  #dragged = -1;

  /** @param {Book} book @param {(id: number, list: number[]) => void} open */
  constructor(book, open) {
    this.#book = book;
    this.#open = open;
  }

  /** @param {Contents} contents @returns {void} */
  render(contents) {
    const { geometry, title, cover, trim, captions } = contents;
    const cards = contents.cards.filter((card) => card.printed_caption !== null);
    const shown = cards.map((card) => [card.id, card.version, card.printed_caption]);
    const key = JSON.stringify([shown, geometry, title, cover, trim, captions]);
    if (key === this.#drawn) return;
    [this.#drawn, this.#printed] = [key, cards.map((card) => card.id)];

    const pages = title || cover !== null ? [this.#titlePage(contents)] : [];
    for (let at = 0; at < cards.length; at += geometry.slots.length) {
      const onPage = cards.slice(at, at + geometry.slots.length);
      pages.push(onPage.flatMap((card, slot) => this.#entry(card, geometry.slots[slot], captions)));
    }
    const leaves = pages.map((children, at) =>
      make(
        "div",
        { className: "leaf" },
        make("div", { className: "page" }, ...children),
        make("p", {}, String(at + 1)),
      ),
    );
    // A book starts on a right-hand page.
    leaves.unshift(make("div", { className: "leaf" }));
    const spreads = [];
    for (let at = 0; at < leaves.length && pages.length > 0; at += 2) {
      spreads.push(make("div", { className: "spread" }, ...leaves.slice(at, at + 2)));
    }
    const all = find("#spreads");
    const { bleed, safe, caption_size: caption, title_size: heading } = geometry;
    for (const [name, share] of Object.entries({ bleed, safe, caption, heading })) {
      all.style.setProperty(`--${name}`, String(share));
    }
    const [focused, top] = [document.activeElement, scrollY];
    all.replaceChildren(...spreads);
    if (focused instanceof HTMLElement && focused.isConnected)
      focused.focus({ preventScroll: true });
    scrollTo({ top });
  }

  /** @param {Contents} contents @returns {HTMLElement[]} */
  #titlePage({ geometry: { title_page: slot, safe }, title, cover }) {
    const card = this.#book.card(cover);
    const whole = { x: safe, y: safe, width: 1 - 2 * safe, height: 1 - 2 * safe };
    const words = place(
      make("div", { className: "title" }, title),
      (card && slot.caption) || whole,
    );
    return card ? [place(picture(squareAddress(card)), slot.picture), words] : [words];
  }

  /** @param {Card} card @param {Slot} slot @param {string} captions @returns {HTMLElement[]} */
  #entry(card, slot, captions) {
    const square = place(this.#square(card), slot.picture);
    set(find("img", square), { src: squareAddress(card) });
    if (!slot.caption) return [square];
    const text = card.printed_caption ?? "";
    const caption = make("div", { className: "caption", dir: "auto" }, text);
    if (captions === "text" && !text)
      caption.append(button("Add a caption", () => this.#type(card), "link"));
    return [square, place(caption, slot.caption)];
  }

  /** @param {Card} card @returns {void} */
  #type(card) {
    this.#open(card.id, this.#printed);
    find("#caption").focus();
  }

  /** @param {Card} card @returns {HTMLElement} */
  #square(card) {
    const { id } = card;
    const known = this.#squares.get(id);
    if (known?.dataset.name === card.name) return known;
    const name = lastName(card.name);
    /** @type {[symbol: string, label: string, run: () => unknown][]} */
    const tools = [
      ["‹", "Move earlier", () => this.#move(id, this.#printed.indexOf(id) - 1)],
      ["★", "Use as the cover", () => this.#book.change([id], "cover")],
      ["✕", "Leave out", () => this.#book.change([id], "leave_out")],
      ["›", "Move later", () => this.#move(id, this.#printed.indexOf(id) + 1)],
    ];
    const buttons = tools.map(([symbol, title, run]) =>
      Object.assign(button(symbol, run), { title, ariaLabel: `${title}: ${name}` }),
    );
    const open = Object.assign(
      button("", () => this.#open(id, this.#printed), "open"),
      { ariaLabel: name },
    );
    open.append(picture(squareAddress(card)));
    const square = make(
      "div",
      { className: "square", draggable: true },
      open,
      make("div", { className: "tools" }, ...buttons),
    );
    square.dataset.name = card.name;
    square.addEventListener("dragstart", (event) => {
      this.#dragged = id;
      event.dataTransfer?.setData("application/x-squarecrop", "");
    });
    square.addEventListener("dragend", () => {
      this.#dragged = -1;
    });
    square.addEventListener("dragover", (event) => {
      if (this.#dragged < 0 || this.#dragged === id) return;
      event.preventDefault();
      square.classList.add("target");
    });
    square.addEventListener("dragleave", () => square.classList.remove("target"));
    square.addEventListener("drop", (event) => {
      event.preventDefault();
      square.classList.remove("target");
      this.#move(this.#dragged, this.#printed.indexOf(id));
    });
    this.#squares.set(id, square);
    return square;
  }

  /** @param {number} id @param {number} place Among the photos that print. @returns {void} */
  #move(id, place) {
    const others = this.#printed.filter((it) => it !== id);
    if (place >= 0 && place <= others.length)
      this.#book.change([id], { move_before: others[place] ?? null });
  }
}
