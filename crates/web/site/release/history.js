// Gives each open screen an entry in the browser's history, so that Back closes it. On Android that
// is the back gesture too.

import { attempt } from "./store.js";

/** The sessionStorage key of the link that brings this tab's screen back after a reload. */
const BOOKMARK = "twenty48 screen";

/** @type {View["bookmark"] | undefined} */
let kept;

/** @param {View["bookmark"]} bookmark */
export function keepBookmark(bookmark) {
  if (bookmark !== kept) attempt(() => sessionStorage.setItem(BOOKMARK, bookmark ?? ""));
  kept = bookmark;
}

export function bookmarkAfterReload() {
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = Object(visit).type === "reload";
  return (isReload && attempt(() => sessionStorage.getItem(BOOKMARK))) || "";
}

export class ScreenHistory {
  /** How many screens are open above the board. */
  #depth = 0;
  /** Whether a step through the history that was asked for here has yet to arrive. */
  #isStepping = false;

  /** @param {Send} send */
  constructor(send) {
    addEventListener("popstate", () => {
      const byPlayer = this.#isStepping ? 0 : this.#depth - entryDepth();
      // History steps are suspended while the screens close, since each would ask for one.
      this.#isStepping = true;
      for (let closed = 0; closed < byPlayer; closed++) send({ Action: "Back" });
      this.#isStepping = false;
      this.follow(this.#depth);
    });
  }

  /** @param {number} depth */
  follow(depth) {
    this.#depth = depth;
    if (this.#isStepping) return;
    const present = entryDepth();
    for (let next = present + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    // This also undoes Forward, and a reload in a menu, which leave an entry with no screen.
    this.#isStepping = present > depth;
    if (this.#isStepping) history.go(depth - present);
  }
}

/** @returns {number} */
function entryDepth() {
  return history.state?.depth ?? 0;
}
