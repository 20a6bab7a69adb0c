// The board: a grid whose cells always hold the final tiles. Motion is played over them by the
// compositor, so a key never waits for it and a screen reader never meets it.

import { animate, part } from "./dom.js";
import { tileText } from "./tiles.js";

/** The gap between cells, as a share of a cell. `layout.css` allows for the same. */
const GAP = 0.12;
/** In a cell of fewer CSS pixels than this, numbers are shortened. */
const ROOMY_CELL = 36;
const EASE_OUT = "cubic-bezier(0.33, 1, 0.68, 1)";
const LEANS = { up: "0, -10%", down: "0, 10%", left: "-10%, 0", right: "10%, 0" };

/** @typedef {{ element: HTMLElement, tile: HTMLElement, text: Text, value: number }} Cell */

export class Board {
  #grid = part("board");
  /** @type {Cell[]} */
  #cells = [];
  #columns = 0;
  #takesTaps = false;
  /** Pixels from one cell to the next. */
  #pitch = 0;
  #stage = new ResizeObserver(([entry]) => this.#fit(entry.contentRect));
  #isCramped = false;
  /** @type {Map<number, HTMLElement[]>} */
  #ghosts = new Map();
  #empty = "";
  /** @type {Animation[]} */
  #running = [];
  /** @type {number | undefined} */
  #serial;

  /** @param {string} empty what a screen reader says for an empty cell */
  dress(empty) {
    this.#empty = empty;
    for (const cell of this.#cells) this.#fill(cell, cell.value);
  }

  /** @param {BoardView} board */
  draw({ label, tiles, motion, marked, cursor, takes_taps: takesTaps }) {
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
      cell.tile.classList.toggle("marked", marked.includes(index) || index === cursor);
    }
    if (takesTaps !== this.#takesTaps) this.#takeTaps(takesTaps);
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
    this.#takesTaps = false;
    part("game").style.cssText = `--rows:${rows};--columns:${columns}`;
    this.#grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      const line = add(this.#grid, "role", "row");
      for (let column = 0; column < columns; column++) {
        const element = add(line, "role", "gridcell");
        element.style.cssText = `--column:${column}`;
        const tile = add(element, "class", "tile");
        const text = tile.appendChild(new Text());
        this.#cells.push({ element, tile, text, value: -1 });
      }
    }
    // Observing anew reports the size, even if it has not changed.
    this.#stage.disconnect();
    this.#stage.observe(part("stage"));
  }

  /** @param {boolean} takesTaps */
  #takeTaps(takesTaps) {
    this.#takesTaps = takesTaps;
    for (const [index, { element }] of this.#cells.entries()) {
      if (takesTaps) element.dataset.action = JSON.stringify({ Cell: index });
      else delete element.dataset.action;
    }
  }

  /** Cells and gaps are whole pixels of the screen, so that all are equal and sharp.
   * @param {DOMRectReadOnly} stage */
  #fit({ width, height }) {
    if (width === 0) return;
    const [columns, rows] = [this.#columns, this.#cells.length / this.#columns];
    /** @param {number} length @param {number} count */
    const ideal = (length, count) => length / (count * (1 + GAP) + GAP);
    const pixels = Math.min(ideal(width, columns), ideal(height, rows)) * devicePixelRatio;
    const gap = Math.round(pixels * GAP) / devicePixelRatio;
    const room = Math.min((width - gap) / columns, (height - gap) / rows);
    this.#pitch = Math.floor(room * devicePixelRatio) / devicePixelRatio;
    part("table").style.cssText = `--cell:${this.#pitch - gap}px;--gap:${gap}px`;
    if (this.#isCramped === this.#pitch - gap < ROOMY_CELL) return;
    this.#isCramped = part("table").classList.toggle("cramped");
    this.#ghosts.clear();
    part("ghosts").replaceChildren();
    for (const cell of this.#cells) this.#fill(cell, cell.value);
  }

  /**
   * @param {Cell} cell
   * @param {number} value
   */
  #fill(cell, value) {
    cell.value = value;
    const [text, spoken] = [tileText(value, this.#isCramped), value ? String(value) : this.#empty];
    cell.text.data = text;
    cell.tile.setAttribute("data-tile", String(value));
    if (text === spoken) cell.element.removeAttribute("aria-label");
    else cell.element.setAttribute("aria-label", spoken);
  }

  /**
   * @param {Extract<MotionKind, { Slide: unknown }>["Slide"]} slide
   * @param {Motion} motion
   */
  #slide({ sliders, merged, spawned }, { slide, settle }) {
    // Begun a little way in, so that the very next frame shows movement.
    const timing = { duration: slide, delay: -slide / 10, easing: EASE_OUT };
    const taken = new Set();
    for (const { tile, from, to } of sliders) {
      const merges = merged.includes(to);
      if (from === to && !merges) continue;
      const [mover, home] = merges ? [this.#ghost(tile, taken), 0] : [this.#cells[to].tile, to];
      this.#play(mover, { transform: [this.#shift(home, from), this.#shift(home, to)] }, timing);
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
   * A spare tile, to slide into a merge. It shows only while it is animated, and keeps its number
   * for good, so that using it again costs no layout.
   * @param {number} value
   * @param {Set<HTMLElement>} taken
   */
  #ghost(value, taken) {
    const spares = this.#ghosts.get(value) ?? [];
    let ghost = spares.find((spare) => !taken.has(spare));
    if (!ghost) {
      ghost = add(part("ghosts"), "class", "tile");
      ghost.setAttribute("data-tile", String(value));
      ghost.setAttribute("data-text", tileText(value, this.#isCramped));
      this.#ghosts.set(value, [...spares, ghost]);
    }
    taken.add(ghost);
    return ghost;
  }

  /**
   * The transform that takes a tile from cell `home` to cell `place`.
   * @param {number} home
   * @param {number} place
   */
  #shift(home, place) {
    const across = (place % this.#columns) - (home % this.#columns);
    const down = Math.floor(place / this.#columns) - Math.floor(home / this.#columns);
    return `translate(${across * this.#pitch}px, ${down * this.#pitch}px)`;
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {OptionalEffectTiming} timing
   */
  #play(element, frames, timing) {
    this.#running.push(animate(element, frames, timing));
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
