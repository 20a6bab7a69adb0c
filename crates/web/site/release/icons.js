// Line drawings on a 24-unit square. They only decorate: every control also has words.

import { h } from "./dom.js";

export const ARROW = "M12 19V5M6 11l6-6 6 6";

/** @param {Icon | null} path */
export function icon(path) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return path && h("svg", attributes, h("path", { d: path }));
}
