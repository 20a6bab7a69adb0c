// One photo, with a square that can be moved. The server cuts and fits; this only draws.

import { notesOn, squareAddress } from "./book.js";
import { find } from "./grid.js";

/** @import { Book, Change, Photo, Square } from "./book.js" */

/** A run of key presses or wheel clicks this close together is one change, and one undo. */
const PAUSE_MS = 300;
const ZOOM = 1.08;
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** @param {number} value @param {number} one @param {number} other @returns {number} */
function between(value, one, other) {
  return Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));
}

/** @param {Element} element @param {Record<string, string | number>} values @returns {void} */
function set(element, values) {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
}

export class Editor {
  id = 0;
  /** Settles once the photo is shown, or has failed. */
  ready = Promise.resolve();
  #book;
  #dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  #stage = find("#stage");
  #corners = [...document.querySelectorAll(".corner")];
  /** `null` while it loads. @type {Photo | null} */
  #photo = null;
  /** @type {Square} */
  #square = [0, 0, 1];
  #turn = 0;
  /** Whether the square was moved since it was last sent. */
  #isMoved = false;
  #timer = 0;
  /** @type {{from: DOMPoint, square: Square, corner: number[] | undefined} | null} */
  #drag = null;

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
    set(find("#fill"), { fill: book.fill ?? "#555" });
    this.#stage.addEventListener("pointerdown", (event) => this.#grab(event));
    this.#stage.addEventListener("pointermove", (event) => this.#follow(event));
    this.#stage.addEventListener("lostpointercapture", () => {
      this.#drag = null;
      this.save();
      this.#draw();
    });
    this.#stage.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoom(ZOOM ** between(event.deltaY / 100, -1, 1));
    });
    this.#dialog.addEventListener("close", () => this.save());
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#dialog.open;
  }

  /** @returns {boolean} */
  get hasUnsentMove() {
    return this.#isMoved;
  }

  /** @param {number} id @returns {void} */
  open(id) {
    this.ready = this.#load(id);
  }

  /** @param {number} id @returns {Promise<void>} */
  async #load(id) {
    this.save();
    const book = this.#book;
    [this.id, this.#photo, this.#drag] = [id, null, null];
    if (!this.isOpen) this.#dialog.showModal();
    this.refresh();
    try {
      const photo = await book.photo(id);
      if (this.id !== id) return;
      this.#photo = photo;
      set(find("#photo"), { href: photo.url, width: photo.width, height: photo.height });
      this.#takeSquare();
      this.refresh();
      for (const next of book.cards.slice(id + 1, id + 3)) book.photo(next.id);
    } catch (error) {
      book.onMessage(`${book.cards[id].name}: ${/** @type {Error} */ (error).message}.`, true);
    }
  }

  /** @returns {void} */
  close() {
    this.save();
    this.#dialog.close();
  }

  /** Shows what the server has, unless a newer move is still on its way. @returns {void} */
  refresh() {
    const card = this.#book.cards[this.id];
    this.#dialog.dataset.state = card.state;
    find("#position").textContent = `${card.id + 1} of ${this.#book.cards.length}`;
    find("#name").textContent = card.name;
    find("#notes").textContent = notesOn(card);
    find("#leave").textContent = card.state === "left_out" ? "Put back" : "Leave out";
    set(find("#result"), { src: squareAddress(card) });
    if (!this.#isMoved && !this.#drag && !this.#book.isSaving(card.id)) this.#takeSquare();
    this.#draw();
  }

  /** Sends a move that is waiting for a pause. @returns {void} */
  save() {
    clearTimeout(this.#timer);
    if (!this.#isMoved) return;
    this.#isMoved = false;
    const square = /** @type {Square} */ (this.#square.map(Math.round));
    this.#book.change(this.id, { choose: { square, turn: this.#turn } });
  }

  /** @param {Change} change @returns {void} */
  send(change) {
    this.save();
    this.#book.change(this.id, change);
  }

  /** By shares of the side, in the screen's directions.
   * @param {number} across @param {number} down @returns {void} */
  nudge(across, down) {
    this.#move(() => {
      const step = new DOMMatrix().rotate(-this.#turn).transformPoint({ x: across, y: down });
      const [x, y, side] = this.#square;
      return [x + step.x * side, y + step.y * side, side];
    });
  }

  /** @param {number} steps Inwards. @returns {void} */
  zoom(steps) {
    this.#zoom(ZOOM ** -steps);
  }

  /** @param {number} degrees Clockwise. @returns {void} */
  turn(degrees) {
    this.#edit(() => {
      this.#turn = (this.#turn + degrees + 360) % 360;
    });
  }

  /** @param {number} factor @returns {void} */
  #zoom(factor) {
    this.#move((photo) => {
      const [x, y, old] = this.#square;
      const short = Math.min(photo.width, photo.height);
      // It stops once at the largest square that needs no fill.
      const passes = (Math.round(old) - short) * (old * factor - short) < 0;
      const side = passes ? short : this.#allowedSide(old * factor, photo);
      return [x + (old - side) / 2, y + (old - side) / 2, side];
    });
  }

  /** @param {number} side @param {Photo} photo @returns {number} */
  #allowedSide(side, { width, height }) {
    const whole = Math.max(width, height) / (1 - 2 * this.#book.trim);
    return Math.round(between(side, Math.ceil(Math.min(width, height) / 20), whole));
  }

  /** Keeps the square on the photo, or a narrower photo in the square.
   * @param {(photo: Photo) => Square} wanted @returns {void} */
  #move(wanted) {
    this.#edit((photo) => {
      const [x, y, side] = wanted(photo);
      this.#square = [between(x, 0, photo.width - side), between(y, 0, photo.height - side), side];
    });
  }

  /** @param {(photo: Photo) => void} edit @returns {void} */
  #edit(edit) {
    if (!this.#photo) return;
    edit(this.#photo);
    this.#isMoved = true;
    clearTimeout(this.#timer);
    if (!this.#drag) this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#draw();
  }

  /** @returns {void} */
  #takeSquare() {
    if (!this.#photo) return;
    const [{ width, height }, card] = [this.#photo, this.#book.cards[this.id]];
    const side = Math.min(width, height);
    this.#square = card.square ?? [(width - side) / 2, (height - side) / 2, side];
    this.#turn = card.turn;
  }

  /** @param {PointerEvent} event @returns {DOMPoint} In the photo's pixels. */
  #pointOf(event) {
    const turned = /** @type {SVGGElement} */ (find("#turned"));
    return new DOMPoint(event.x, event.y).matrixTransform(turned.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event @returns {void} */
  #grab(event) {
    if (!this.#photo || event.button !== 0) return;
    this.save();
    const corner = CORNERS[this.#corners.indexOf(/** @type {Element} */ (event.target))];
    this.#drag = { from: this.#pointOf(event), square: this.#square, corner };
    this.#stage.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event @returns {void} */
  #follow(event) {
    if (!this.#drag) return;
    const [{ from, square, corner }, to] = [this.#drag, this.#pointOf(event)];
    const [[x, y, old], across, down] = [square, to.x - from.x, to.y - from.y];
    this.#move((photo) => {
      if (!corner) return [x + across, y + down, old];
      // The opposite corner stays where it is.
      const [right, bottom] = corner;
      const growth = (right ? across : -across) / 2 + (bottom ? down : -down) / 2;
      const side = this.#allowedSide(old + growth, photo);
      return [right ? x : x + old - side, bottom ? y : y + old - side, side];
    });
  }

  /** @returns {void} */
  #draw() {
    this.#stage.classList.toggle("loading", !this.#photo);
    if (!this.#photo) return;
    const [{ width, height }, [x, y, side]] = [this.#photo, this.#square];
    const reach = Math.max(width, height, side);
    if (!this.#drag) {
      // The view is centred on the photo, and holds the square too.
      const half = (/** @type {number} */ start, /** @type {number} */ length) =>
        Math.max(length / 2, length / 2 - start, start + side - length / 2) + reach / 50;
      const halves = [half(x, width), half(y, height)];
      const [across, down] = this.#turn % 180 ? halves.reverse() : halves;
      set(this.#stage, { viewBox: `${-across} ${-down} ${2 * across} ${2 * down}` });
    }
    const transform = `rotate(${this.#turn}) translate(${-width / 2} ${-height / 2})`;
    set(find("#turned"), { transform });
    const trim = this.#book.trim * side;
    const kept = side - 2 * trim;
    set(find("#trim"), { x: x + trim, y: y + trim, width: kept, height: kept });
    for (const name of ["#fill", "#square"]) set(find(name), { x, y, width: side, height: side });
    const outside = `M${-reach} ${-reach}H${2 * reach}V${2 * reach}H${-reach}z`;
    set(find("#shade"), { d: `${outside}M${x} ${y}h${side}v${side}h${-side}z` });
    for (const [index, [right, bottom]] of CORNERS.entries()) {
      set(this.#corners[index], { cx: x + right * side, cy: y + bottom * side, r: reach / 130 });
    }
    const dpi = this.#book.inches ? `, ${Math.round(side / this.#book.inches)} dpi` : "";
    find("#size").textContent = `${side} pixels a side${dpi}`;
  }
}
