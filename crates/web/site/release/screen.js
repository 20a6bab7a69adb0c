// Draws the view.

import { Board } from "./board.js";
import { animate, h, part, patch } from "./dom.js";
import { ARROW, icon } from "./icons.js";
import { button, does, figure, panel } from "./panels.js";
import { attempt } from "./store.js";

/** @type {Direction[]} */
const DIRECTIONS = ["up", "down", "left", "right"];
const SCROLLERS = ["side", "page"];
/** The localStorage key that `first-paint.js` reads. */
const PAGE_COLOUR = "twenty48 page colour";

export class Screen {
  words = /** @type {Words} */ ({});
  #board = new Board();
  #how = "";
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
    this.#show("heading", [view.title, view.subtitle], () => [
      h("h1", { style: `--digits:${view.title.length}` }, view.title),
      h("p", {}, view.subtitle),
    ]);
    this.#show("meters", view.meters, () => view.meters.map(figure));
    this.#show("overlay", [view.banner, view.board.advised, view.board.played], () =>
      overlay(view),
    );
    this.#show("toolbar", view.buttons, () => view.buttons.map(button));
    this.#drawNotice(view);
    this.#drawAlerts();
    this.#drawSide(view);
    if (before && view.side_serial !== before.side_serial) part("side").scrollTop = 0;
    this.#drawPage(view, before?.page);
    if (view.gain && view.gain.start !== before?.gain?.start) float(view.gain);
    if (view.announcement.serial !== before?.announcement.serial) {
      const { text } = view.announcement;
      // Screen readers speak only changed text, so a repeated sentence gets an extra space.
      patch(part("announcer"), [text === part("announcer").textContent ? `${text}\u00a0` : text]);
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
    this.#how = this.words[matchMedia("(pointer: coarse)").matches ? "howToSwipe" : "howToPress"];
    this.#board.dress(tiles, this.words.empty);
    this.#shown.clear();
    patch(part("how"), [this.#how]);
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
  #drawSide({ side, banner, shows_instructions: isOpening }) {
    const how = isOpening && !banner && this.#how;
    const describe = () => [
      side
        ? h("div", { class: "panel" }, ...panel(side, "side-title"))
        : h("div", { class: "how" }, how),
    ];
    if (this.#show("side", [side, how], describe)) this.#watchOverflow(part("side"));
  }

  /** @param {Element} scroller */
  #watchOverflow(scroller) {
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
    const hidden = (element.children[0]?.clientHeight ?? 0) - element.clientHeight;
    element.classList.toggle("scrolls", hidden > 1);
    element.classList.toggle("goes-on", hidden - element.scrollTop > 4);
  }
  part("side").tabIndex = part("side").classList.contains("scrolls") ? 0 : -1;
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
function overlay({ banner, board: { advised, played } }) {
  /** @param {Direction} way @param {Tone} tone */
  const pointer = (way, tone) =>
    h("span", { class: `pointer ${way}`, "data-tone": tone }, icon(ARROW));
  return [
    played && played[0] !== advised && pointer(...played),
    advised && pointer(advised, "Good"),
    banner &&
      h(
        "section",
        { class: "banner" },
        h(
          "div",
          { class: "words" },
          h("h2", { "data-tone": banner.tone }, banner.title),
          ...banner.lines.map((line) => h("p", {}, line)),
        ),
        h("div", { class: "buttons" }, ...banner.buttons.map(button)),
      ),
  ];
}

/** @param {NonNullable<View["gain"]>} gain */
function float({ text, length }) {
  const element = part("gain");
  patch(element, [text]);
  const frames = { opacity: [1, 1, 0], transform: ["translateY(0.15em)", "translateY(-0.5em)"] };
  animate(element, frames, { duration: length, easing: "ease-out" });
}
