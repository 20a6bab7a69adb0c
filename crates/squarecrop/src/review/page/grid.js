// Every square, the doubtful ones first. Cards keep their places while they are mended.

import { notesOn, squareAddress } from "./book.js";

/** @import { Card } from "./book.js" */

/** The browser skips whole blocks that are out of sight, which is cheaper than watching each card.
 * Every number of columns in the style sheet divides this. */
const CARDS_A_BLOCK = 120;

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [parent] @returns {T}
 */
export function find(selector, parent = document) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

export class Grid {
  /** @type {HTMLElement[]} */
  #buttons = [];

  /** @param {Card[]} cards @param {(id: number) => void} open */
  constructor(cards, open) {
    const template = /** @type {HTMLTemplateElement} */ (find("#card"));
    const blank = find(".card", template.content);
    const sections = [find("#others"), find("#doubtful")];
    const counts = [0, 0];
    for (const card of cards) {
      const button = document.importNode(blank, true);
      button.addEventListener("click", () => open(card.id));
      this.#buttons.push(button);
      this.show(card);
      const index = Number(card.doubtful);
      if (counts[index]++ % CARDS_A_BLOCK === 0) {
        sections[index].append(Object.assign(document.createElement("div"), { className: "grid" }));
      }
      sections[index].lastElementChild?.append(button);
    }
    for (const [index, section] of sections.entries()) section.hidden = counts[index] === 0;
    if (sections[1].hidden) find("h2", sections[0]).textContent = "All squares";
  }

  /** @param {Card} card @returns {void} */
  show(card) {
    const button = this.#buttons[card.id];
    button.dataset.state = card.state;
    button.title = card.name;
    find(".name", button).textContent = card.name.split(/[\\/]/).at(-1) ?? "";
    find(".notes", button).textContent = notesOn(card);
    if (card.state === "failed") button.toggleAttribute("disabled", true);
    else find("img", button).setAttribute("src", squareAddress(card));
  }

  /** @param {number} id @returns {void} */
  focus(id) {
    this.#buttons[id]?.focus();
  }

  /** Moves the focus as an arrow key says.
   * @param {number} across @param {number} down @returns {void} */
  step(across, down) {
    const current = this.#buttons.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const grid = this.#buttons[current]?.parentElement;
    const columns = grid ? getComputedStyle(grid).gridTemplateColumns.split(" ").length : 0;
    const wanted = grid ? current + across + down * columns : 0;
    this.focus(Math.max(0, Math.min(wanted, this.#buttons.length - 1)));
  }
}
