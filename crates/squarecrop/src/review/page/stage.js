// One photo, with a square that can be moved. The server cuts and fits; this only draws.

import { find, set } from "./dom.js";

/** @import { Card, Contents, Square } from "./book.js" */
/** @typedef {{width: number, height: number}} Photo */

/** A run of key presses or wheel clicks this close together is one change, and one undo. */
const PAUSE_MS = 300;
/** A click may slip by this many pixels, and the wheel by this many, without moving the square. */
const [SLACK, WHEEL_SLACK] = [5, 150];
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

export class Stage {
  /** While true, the pointer and the wheel do nothing. */
  isLocked = false;
  #onMove;
  #stage = find("#stage");
  #corners = [...document.querySelectorAll(".corner")];
  /** `null` while it loads. @type {Photo | null} */
  #photo = null;
  /** @type {Square} */
  #square = [0, 0, 1];
  #turn = 0;
  #trim = 0;
  /** @type {number | null} */
  #inches = null;
  /** The square and turn when they were last shown or sent. */
  #sent = "";
  #timer = 0;
  #wheel = { at: 0, travel: 0 };
  /** @type {{x: number, y: number, hasMoved: boolean, from: DOMPoint, square: Square,
   *   corner: number[] | undefined} | null} */
  #drag = null;

  /** @param {(square: Square, turn: number) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.#stage.addEventListener("pointerdown", (event) => this.#grab(event));
    this.#stage.addEventListener("pointermove", (event) => this.#follow(event));
    this.#stage.addEventListener("lostpointercapture", () => {
      this.#drag = null;
      this.send();
      this.#draw();
    });
    this.#stage.addEventListener("wheel", (event) => this.#roll(event));
  }

  /** Whether a move is under way, or waits for a pause. @returns {boolean} */
  get isMoving() {
    return this.#photo !== null && (this.#drag !== null || this.#state() !== this.#sent);
  }

  /** @returns {void} */
  clear() {
    this.send();
    [this.#photo, this.#drag] = [null, null];
    this.#draw();
  }

  /** @param {Card} card @param {string} address @param {Contents} contents @returns {void} */
  show(card, address, { trim, fill, inches }) {
    const { width, height } = card.size;
    const side = Math.min(width, height);
    [this.#photo, this.#turn, this.#trim, this.#inches] = [card.size, card.turn, trim, inches];
    this.#square = card.square ?? [(width - side) / 2, (height - side) / 2, side];
    this.#sent = this.#state();
    set(find("#photo"), { href: address, width, height });
    set(find("#fill"), { fill: fill ?? "#555" });
    this.#draw();
  }

  /** Sends a move that is waiting for a pause. @returns {void} */
  send() {
    clearTimeout(this.#timer);
    if (!this.#photo || this.#state() === this.#sent) return;
    this.#sent = this.#state();
    this.#onMove(/** @type {Square} */ (this.#square.map(Math.round)), this.#turn);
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
    const whole = Math.max(width, height) / (1 - 2 * this.#trim);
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
    clearTimeout(this.#timer);
    if (!this.#drag) this.#timer = setTimeout(() => this.send(), PAUSE_MS);
    this.#draw();
  }

  /** @returns {string} */
  #state() {
    return [...this.#square.map(Math.round), this.#turn].join();
  }

  /** @param {WheelEvent} event @returns {void} */
  #roll(event) {
    event.preventDefault();
    const delta = between(event.deltaY, -100, 100);
    const earlier = event.timeStamp - this.#wheel.at < 3 * PAUSE_MS ? this.#wheel.travel : 0;
    this.#wheel = { at: event.timeStamp, travel: earlier + Math.abs(delta) };
    if (!this.isLocked && this.#wheel.travel > WHEEL_SLACK) this.#zoom(ZOOM ** (delta / 100));
  }

  /** @param {PointerEvent} event @returns {DOMPoint} In the photo's pixels. */
  #pointOf(event) {
    const turned = /** @type {SVGGElement} */ (find("#turned"));
    return new DOMPoint(event.x, event.y).matrixTransform(turned.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event @returns {void} */
  #grab(event) {
    if (!this.#photo || this.isLocked || event.button !== 0) return;
    this.send();
    const corner = CORNERS[this.#corners.indexOf(/** @type {Element} */ (event.target))];
    const [{ x, y }, from] = [event, this.#pointOf(event)];
    this.#drag = { x, y, hasMoved: false, from, square: this.#square, corner };
    this.#stage.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event @returns {void} */
  #follow(event) {
    if (!this.#drag) return;
    this.#drag.hasMoved ||= Math.hypot(event.x - this.#drag.x, event.y - this.#drag.y) > SLACK;
    if (!this.#drag.hasMoved) return;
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
    const trim = this.#trim * side;
    const kept = side - 2 * trim;
    set(find("#trim"), { x: x + trim, y: y + trim, width: kept, height: kept });
    for (const name of ["#fill", "#square"]) set(find(name), { x, y, width: side, height: side });
    const outside = `M${-reach} ${-reach}H${2 * reach}V${2 * reach}H${-reach}z`;
    set(find("#shade"), { d: `${outside}M${x} ${y}h${side}v${side}h${-side}z` });
    for (const [index, [right, bottom]] of CORNERS.entries()) {
      set(this.#corners[index], { cx: x + right * side, cy: y + bottom * side, r: reach / 130 });
    }
    const dpi = this.#inches ? `, ${Math.round(side / this.#inches)} dpi` : "";
    find("#size").textContent = `${side} pixels a side${dpi}`;
  }
}
