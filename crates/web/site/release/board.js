// The board: a grid whose cells always hold the final tiles. Motion is played over them by the
// compositor, so a key never waits for it and a screen reader never meets it.

import { part } from "./dom.js";

/** From one cell to the next, as a percentage of a tile. `board.css` has the same gap. */
const PITCH = 112;
const EASE_OUT = "cubic-bezier(0.33, 1, 0.68, 1)";
const LEANS = { up: "0, -10%", down: "0, 10%", left: "-10%, 0", right: "10%, 0" };

/** @typedef {{ element: HTMLElement, tile: HTMLElement, ghosts: HTMLElement[], value: number }} Cell */

export class Board {
  #grid = part("board");
  /** @type {Cell[]} */
  #cells = [];
  #columns = 0;
  /** @type {Map<number, string>} */
  #styles = new Map();
  #empty = "";
  /** @type {Animation[]} */
  #running = [];
  /** @type {number | undefined} */
  #serial;

  /**
   * @param {Look["tiles"]} tiles
   * @param {string} empty what a screen reader says for an empty cell
   */
  dress(tiles, empty) {
    for (const [value, { fill, text }] of tiles) {
      const digits = String(value).length;
      this.#styles.set(value, `background:${fill};color:${text};--digits:${digits}`);
    }
    this.#empty = empty;
    for (const cell of this.#cells) this.#fill(cell, cell.value);
  }

  /** @param {BoardView} board */
  draw({ label, tiles, motion }) {
    const values = tiles.flat();
    if (values.length !== this.#cells.length || tiles[0].length !== this.#columns) {
      this.#build(tiles.length, tiles[0].length);
    }
    if (this.#grid.getAttribute("aria-label") !== label)
      this.#grid.setAttribute("aria-label", label);
    const isNewMotion = motion && motion.serial !== this.#serial;
    if (isNewMotion || this.#cells.some((cell, index) => cell.value !== values[index])) {
      for (const animation of this.#running.splice(0)) animation.cancel();
    }
    for (const [index, cell] of this.#cells.entries()) {
      if (cell.value !== values[index]) this.#fill(cell, values[index]);
    }
    if (!isNewMotion) return;
    this.#serial = motion.serial;
    if (motion.slide + motion.settle === 0) return;
    if ("Slide" in motion.kind) this.#slide(motion.kind.Slide, motion);
    else this.#nudge(motion.kind.Nudge, motion);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #build(rows, columns) {
    this.#columns = columns;
    this.#cells = [];
    part("game").style.cssText = `--rows:${rows};--columns:${columns}`;
    this.#grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      const line = add(this.#grid, "role", "row");
      for (let column = 0; column < columns; column++) {
        const element = add(line, "role", "gridcell");
        this.#cells.push({ element, tile: add(element, "class", "tile"), ghosts: [], value: -1 });
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} value
   */
  #fill(cell, value) {
    cell.value = value;
    cell.tile.textContent = value ? String(value) : "";
    cell.tile.style.cssText = this.#styles.get(value) ?? "";
    if (value) cell.element.removeAttribute("aria-label");
    else cell.element.setAttribute("aria-label", this.#empty);
  }

  /**
   * @param {Slide} slide
   * @param {Motion} motion
   */
  #slide({ sliders, merged, spawned }, { slide, settle }) {
    for (const [index, { tile, from, to }] of sliders.entries()) {
      const merges = merged.includes(to);
      if (from === to && !merges) continue;
      const across = ((from % this.#columns) - (to % this.#columns)) * PITCH;
      const down = (Math.floor(from / this.#columns) - Math.floor(to / this.#columns)) * PITCH;
      const transform = [`translate(${across}%, ${down}%)`, "translate(0, 0)"];
      // Begun a little way in, so that the very next frame shows movement.
      const timing = { duration: slide, delay: -slide / 10, easing: EASE_OUT };
      const which = sliders[index - 1]?.to === to ? 1 : 0;
      const mover = merges ? this.#ghost(this.#cells[to], which, tile) : this.#cells[to].tile;
      this.#play(mover, { transform }, timing);
    }
    const duration = slide * 0.9 + settle;
    const offset = (slide * 0.9) / duration;
    const hidden = [{ transform: "scale(0)" }, { transform: "scale(0)", offset }];
    const whole = { transform: "scale(1)" };
    const pop = [{ ...whole, offset, easing: "ease-out" }, { transform: "scale(1.16)" }, whole];
    const grow = [{ transform: "scale(0.2)", offset, easing: EASE_OUT }, whole];
    for (const cell of merged)
      this.#play(this.#cells[cell].tile, [...hidden, ...pop], { duration });
    for (const cell of spawned)
      this.#play(this.#cells[cell].tile, [...hidden, ...grow], { duration });
  }

  /**
   * @param {Direction} direction
   * @param {Motion} motion
   */
  #nudge(direction, { slide }) {
    const transform = ["translate(0, 0)", `translate(${LEANS[direction]})`, "translate(0, 0)"];
    for (const { tile, value } of this.#cells) {
      if (value) this.#play(tile, { transform }, { duration: slide, easing: "ease-out" });
    }
  }

  /**
   * One of the two tiles that slide into `cell` to merge. It shows only while it is animated.
   * @param {Cell} cell
   * @param {0 | 1} which
   * @param {number} value
   */
  #ghost(cell, which, value) {
    cell.ghosts[which] ??= add(cell.element, "aria-hidden", "true");
    const ghost = cell.ghosts[which];
    ghost.className = "tile ghost";
    ghost.dataset.value = String(value);
    ghost.style.cssText = this.#styles.get(value) ?? "";
    return ghost;
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} timing
   */
  #play(element, frames, timing) {
    this.#running.push(element.animate(frames, timing));
  }
}

/**
 * @param {Element} parent
 * @param {string} attribute
 * @param {string} value
 */
function add(parent, attribute, value) {
  const child = document.createElement("div");
  child.setAttribute(attribute, value);
  return parent.appendChild(child);
}
