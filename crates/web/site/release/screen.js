// Draws the view.

import { Board } from "./board.js";
import { throwConfetti } from "./confetti.js";
import { animate, h, part, patch } from "./dom.js";
import { ARROW, icon } from "./icons.js";
import { afterPaint } from "./paint.js";
import { button, does, figure, panel } from "./panels.js";
import { attempt } from "./store.js";
import { dressTiles } from "./tiles.js";

/** @type {Direction[]} */
const DIRECTIONS = ["up", "down", "left", "right"];
const SCROLLERS = ["side", "page"];
/** The localStorage key that `first-paint.js` reads. */
const PAGE_COLOUR = "twenty48 page colour";

export class Screen {
  words = /** @type {Words} */ ({});
  #board = new Board();
  /** @type {View | undefined} */
  #view;
  /** The word on a button that reloads the page, once there is a reason to.
   * @type {"update" | "crashed" | undefined} */
  #reload;
  /** What each part last showed, as JSON.
   * @type {Map<string, string>} */
  #shown = new Map();
  /** @type {Animation | undefined} */
  #fading;
  #overflow = new ResizeObserver(markOverflow);

  constructor() {
    for (const id of SCROLLERS) part(id).addEventListener("scroll", markOverflow);
  }

  /** @param {Frame} frame */
  draw({ view, look }) {
    const before = this.#view;
    this.#view = view;
    if (look) this.#dress(look, view.language);
    const layout = view.scene.toLowerCase();
    if (part("game").className !== layout) part("game").className = layout;
    this.#board.draw(view.board);
    this.#show("heading", [view.goal, view.subtitle], () => [
      h("h1", { "data-tile": view.goal }, h("small", {}, this.words.goal), ` ${view.goal}`),
      h("p", {}, view.subtitle),
    ]);
    this.#show("meters", view.meters, () => view.meters.map(figure));
    const { advised, played, takes_moves: takesMoves, celebration, tiles } = view.board;
    this.#show("overlay", [advised, played, takesMoves], () => pointers(view.board, this.words));
    this.#show("banner", view.banner, () => [view.banner && banner(view.banner)]);
    if (celebration && celebration.start !== before?.board.celebration?.start) {
      throwConfetti(celebration, tiles.length, tiles[0].length);
    }
    this.#show("toolbar", view.buttons, () => view.buttons.map(button));
    this.#drawNotice(view);
    this.#drawAlerts();
    this.#drawSide(view);
    if (before && view.side_serial !== before.side_serial) part("side").scrollTop = 0;
    this.#drawPage(view, before?.page);
    // The points and the words for a screen reader can come a frame after the tiles.
    const { gain, announcement } = view;
    if (gain && gain.start !== before?.gain?.start) afterPaint().then(() => float(gain));
    if (announcement.serial !== before?.announcement.serial) {
      afterPaint().then(() => announce(announcement.text));
    }
    if (!before) {
      part("unstarted").remove();
      part("game").hidden = false;
    }
  }

  /** Whether leaving the page would lose moves. */
  get hasUnsavedMoves() {
    return !!this.#view?.rescue;
  }

  /** @param {"update" | "crashed"} reason */
  offerReload(reason) {
    this.#reload = reason;
    this.#drawAlerts();
  }

  /**
   * @param {Look} look
   * @param {string} language
   */
  #dress({ palette, is_chosen: isChosen, tiles, words }, language) {
    const root = document.documentElement;
    const { name, is_dark: isDark, ...colours } = palette;
    for (const [use, colour] of Object.entries(colours)) root.style.setProperty(`--${use}`, colour);
    root.style.colorScheme = isDark ? "dark" : "light";
    root.dataset.theme = name;
    root.lang = language;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", colours.page);
    }
    attempt(() =>
      isChosen
        ? localStorage.setItem(PAGE_COLOUR, colours.page)
        : localStorage.removeItem(PAGE_COLOUR),
    );

    this.words = words;
    dressTiles(tiles);
    this.#board.dress(words.empty);
    this.#shown.clear();
    const isTouched = matchMedia("(pointer: coarse)").matches;
    patch(part("how"), [isTouched ? words.howToSwipe : words.howToPress]);
    // A screen reader takes swipes and arrow keys for itself, so it gets buttons.
    const slides = DIRECTIONS.map((way) =>
      h("button", { class: "button unseen", ...does({ Move: way }) }, this.words[way]),
    );
    patch(part("directions"), slides);
  }

  /**
   * Redraws a part if its `contents` have changed, and says whether they had.
   * @param {string} id
   * @param {unknown} contents
   * @param {() => Child[]} describe
   */
  #show(id, contents, describe) {
    const json = JSON.stringify(contents);
    if (this.#shown.get(id) === json) return false;
    this.#shown.set(id, json);
    patch(part(id), describe());
    return true;
  }

  #drawAlerts() {
    const [warning, rescue, reload] = [this.#view?.warning, this.#view?.rescue, this.#reload];
    this.#show("alerts", [warning, rescue, reload], () => [
      warning && h("div", { class: "warning" }, h("p", {}, warning), rescue && button(rescue)),
      reload &&
        h("button", { id: "reload", type: "button", class: "button primary" }, this.words[reload]),
    ]);
  }

  /** @param {View} view */
  #drawNotice({ notice, announcement }) {
    const describe = () => [notice && h("p", { "data-tone": notice.tone }, notice.text)];
    // The same notice may be given again after it has faded.
    const given = notice?.text === announcement.text ? announcement.serial : 0;
    if (!this.#show("notice", [notice, given], describe)) return;
    this.#fading?.cancel();
    // It lies over the side panel, so all but an error gives way once it has been read.
    if (notice && notice.tone !== "Bad") {
      const delay = 1500 + 70 * notice.text.length;
      this.#fading = animate(
        part("notice"),
        { opacity: 0 },
        { delay, duration: 300, fill: "forwards" },
      );
    }
  }

  /** @param {View} view */
  #drawSide({ side, instructions: how }) {
    // Tables and instructions are clipped, since a panel that scrolls takes no swipes.
    const isClipped = side?.blocks.every((block) => "Table" in block) && "";
    const describe = () => [
      side && h("div", { class: "panel", "data-clips": isClipped }, ...panel(side, "side-title")),
      how &&
        h("div", { class: "how", "data-clips": "" }, how.text, how.button && button(how.button)),
    ];
    if (this.#show("side", [side, how], describe)) this.#watchOverflow(part("side"));
  }

  /** @param {Element} scroller */
  #watchOverflow(scroller) {
    // Observing anew reports the size, even if it has not changed.
    this.#overflow.unobserve(scroller);
    for (const element of [scroller, ...scroller.children]) this.#overflow.observe(element);
  }

  /**
   * @param {View} view
   * @param {Panel | null | undefined} before
   */
  #drawPage({ page }, before) {
    const element = part("page");
    const describe = () => [page && h("div", { class: "panel" }, ...panel(page, "page-title"))];
    if (!this.#show("page", page, describe)) return;
    this.#watchOverflow(element);
    element.hidden = !page;
    part("stage").hidden = part("side").hidden = !!page;
    if (!page) {
      if (before) part("board").focus({ preventScroll: true });
      return;
    }
    const isNew = page.title !== before?.title;
    if (isNew) element.scrollTop = 0;
    const row = element.querySelector("[aria-current]");
    if (row?.contains(document.activeElement) || (!row && !isNew)) return;
    (row?.querySelector("button") ?? element).focus({ preventScroll: true });
    if (!isNew) row?.scrollIntoView({ block: "nearest" });
  }
}

/** A panel with more than fits says so, and beside the board it then takes the focus and touches. */
function markOverflow() {
  for (const element of SCROLLERS.map(part)) {
    const contents = element.querySelector(":scope > :not([data-clips])");
    const hidden = (contents?.clientHeight ?? 0) - element.clientHeight;
    element.classList.toggle("scrolls", hidden > 1);
    element.classList.toggle("goes-on", hidden - element.scrollTop > 4);
  }
  part("side").tabIndex = part("side").classList.contains("scrolls") ? 0 : -1;
}

/**
 * The move played and the coach's, at the board's edges. Where that move can be made, its arrow is
 * a button.
 * @param {BoardView} board
 * @param {Words} words
 * @returns {Child[]}
 */
function pointers({ advised, played, takes_moves: takesMoves }, words) {
  /** @param {Direction} way @param {Tone} tone @param {boolean} isButton */
  const pointer = (way, tone, isButton) => {
    const pressing = isButton && { "aria-label": words[way], ...does({ Move: way }) };
    const attributes = { class: `pointer ${way}`, "data-tone": tone, ...pressing };
    return h(isButton ? "button" : "span", attributes, icon(ARROW));
  };
  return [
    played && played[0] !== advised && pointer(...played, false),
    advised && pointer(advised, "Good", takesMoves),
  ];
}

/** @param {Banner} banner */
function banner({ title, tone, lines, buttons }) {
  return h(
    "section",
    { class: "banner" },
    h("h2", { "data-tone": tone }, title),
    lines.length > 0 && h("p", {}, lines.join(" ")),
    h("div", { class: "buttons" }, ...buttons.map(button)),
  );
}

/** @param {string} text */
function announce(text) {
  // Screen readers speak only changed text, so a repeated sentence gets an extra space.
  patch(part("announcer"), [text === part("announcer").textContent ? `${text}\u00a0` : text]);
}

/** @param {NonNullable<View["gain"]>} gain */
function float({ text, length }) {
  const element = part("gain");
  patch(element, [text]);
  const frames = { opacity: [1, 1, 0], transform: ["translateY(0.15em)", "translateY(-0.5em)"] };
  animate(element, frames, { duration: length, easing: "ease-out" });
}
