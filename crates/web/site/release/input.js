// Keys, swipes, clicks, and games that are pasted, dropped or picked.

import { part } from "./dom.js";

/** @typedef {(event: GameEvent) => void} Send */

/** A stroke slides the tiles as soon as it is this many pixels long, without waiting for the lift. */
const SWIPE = 18;
/** A quick flick that ends sooner still counts from this length. */
const FLICK = 10;

/** @type {Record<string, Key>} */
const NAMED_KEYS = {
  ArrowUp: { Arrow: "up" },
  ArrowDown: { Arrow: "down" },
  ArrowLeft: { Arrow: "left" },
  ArrowRight: { Arrow: "right" },
  Enter: "Enter",
  Escape: "Escape",
  Backspace: "Backspace",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Tells the styles how the player is steering.
 * @param {"tab" | "keys" | "pointer"} kind */
function noteInput(kind) {
  const { dataset } = document.documentElement;
  if (dataset.input !== kind) dataset.input = kind;
}

/** @param {Send} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    noteInput(event.key === "Tab" ? "tab" : "keys");
    const key = keyOf(event);
    if (!key || belongsToBrowser(event)) return;
    event.preventDefault();
    send({ Key: key });
  });
}

/**
 * WASD goes by its place on the keyboard, so that it is a cross in any layout. So do the letters of
 * other alphabets.
 * @param {KeyboardEvent} event
 * @returns {Key | undefined}
 */
function keyOf({ key, code }) {
  const isForeign = /^(\p{L}|Process)$/u.test(key) && !/^[a-z]$/i.test(key);
  if ((isForeign ? /^Key.$/ : /^Key[WASD]$/).test(code)) return { Char: code[3].toLowerCase() };
  return [...key].length === 1 ? { Char: key } : NAMED_KEYS[key];
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const { key } = event;
  if (event.ctrlKey || event.altKey || event.metaKey) return true;
  if (within(event, "textarea")) return key !== "Escape";
  // The game knows its selected row, and what Enter means there.
  const ownButtons = "button:not(#page [aria-current] > .row)";
  if (key === "Enter" || key === " ") return !!within(event, ownButtons);
  const page = part("page");
  const isReading = !page.hidden && !page.querySelector(".rows");
  return isReading && /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/.test(key);
}

/** @param {Send} send */
export function listenToPointers(send) {
  /** @type {{ id: number, x: number, y: number } | null} */
  let stroke = null;
  /** Where the graph that is being dragged along lies.
   * @type {DOMRect | undefined} */
  let slider;
  let hasSwiped = false;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (slider) {
      const { left, width } = slider;
      send({ Action: { Seek: Math.min(1, Math.max(0, (event.clientX - left) / width)) } });
    }
    if (stroke?.id !== event.pointerId) return;
    const way = direction(
      event.clientX - stroke.x,
      event.clientY - stroke.y,
      event.type === "pointerup",
    );
    if (!way) return;
    stroke = null;
    hasSwiped = true;
    send({ Swipe: way });
  };

  addEventListener("pointerdown", (event) => {
    noteInput("pointer");
    if (event.button !== 0) return;
    hasSwiped = false;
    slider = within(event, "[role=slider]")?.getBoundingClientRect();
    const isFree =
      part("page").hidden && !slider && !within(event, "#toolbar, #alerts, .studying .scrolls");
    // Two thumbs may overlap in fast play, so the newest touch takes over.
    stroke = isFree ? { id: event.pointerId, x: event.clientX, y: event.clientY } : null;
    // A touch may turn out to be a scroll, so it seeks only when it moves or lifts.
    if (event.pointerType === "mouse") follow(event);
  });
  addEventListener("pointermove", follow);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (type === "pointerup") follow(event);
      if (stroke?.id === event.pointerId) stroke = null;
      slider = undefined;
    });
  }

  // Safari starts its swipe back through history from the screen's edge whatever `touch-action` says.
  /** @param {TouchEvent} event */
  const claim = (event) => within(event, "button") ?? event.preventDefault();
  part("stage").addEventListener("touchstart", claim, { passive: false });
  // A clicked button does not keep the focus, or Enter and Space would press it again.
  addEventListener(
    "mousedown",
    (event) => within(event, "[data-action]") && event.preventDefault(),
  );
  addEventListener("click", (event) => {
    if (hasSwiped && event.detail > 0) return;
    if (within(event, "#reload")) location.reload();
    const action = within(event, "[data-action]")?.dataset.action;
    if (action) send({ Action: JSON.parse(action) });
  });
}

/**
 * The way a stroke goes. A diagonal one has to show its mind, or end, first.
 * @param {number} right
 * @param {number} down
 * @param {boolean} hasEnded
 * @returns {Direction | null}
 */
function direction(right, down, hasEnded) {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  const [long, short] = [Math.max(across, along), Math.min(across, along)];
  if (hasEnded ? long < FLICK : long < SWIPE || long < 1.5 * short) return null;
  if (across > along) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** @param {(file: Blob) => void} take */
export function listenForImports(take) {
  const picker = /** @type {HTMLInputElement} */ (part("file"));
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  });
  /** @param {DataTransfer | null} data */
  const takeFrom = (data) => {
    const given = data?.files[0] ?? data?.getData("text/plain");
    if (given) take(new Blob([given]));
  };
  addEventListener("paste", (event) => within(event, "textarea") ?? takeFrom(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    takeFrom(event.dataTransfer);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    take(new Blob([document.querySelector("textarea")?.value ?? ""]));
  });
}

/** @param {Send} send */
export function listenToSystem(send) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const tell = () => send({ System: { dark: dark.matches, reduced_motion: still.matches } });
  for (const preference of [dark, still]) preference.addEventListener("change", tell);
  tell();
  document.addEventListener("visibilitychange", () => send(document.hidden ? "Away" : "Wake"));
}

/** @type {CloseWatcher | null} */
let backGesture = null;

/** While the screen has a Back button, Android's back gesture presses it instead of leaving.
 * @param {Send} send */
export function watchBackGesture(send) {
  if (!document.querySelector(`[data-action='"Back"']`)) {
    backGesture?.destroy();
    backGesture = null;
  } else if (!backGesture && "CloseWatcher" in window) {
    backGesture = new CloseWatcher();
    backGesture.onclose = () => {
      backGesture = null;
      send({ Action: "Back" });
    };
  }
}
