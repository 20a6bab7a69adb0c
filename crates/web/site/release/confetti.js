// The burst of small tiles at a win.

import { h, part, patch } from "./dom.js";

const PIECES = 48;

/**
 * @param {Celebration} celebration
 * @param {number} rows
 * @param {number} columns
 */
export function throwConfetti({ cell, start, length }, rows, columns) {
  const [x, y] = [((cell % columns) + 0.5) / columns, (Math.floor(cell / columns) + 0.5) / rows];
  const style = `left:${x * 100}%;top:${y * 100}%`;
  const table = part("confetti");
  /** @param {unknown} _ @param {number} index */
  const piece = (_, index) => h("i", { "data-tile": 8 << (index % 9), style });
  patch(table, Array.from({ length: PIECES }, piece));
  const { width, height } = table.getBoundingClientRect();
  const timing = { duration: length, delay: Math.max(0, start - performance.now()) };
  const flights = [...table.children].map((element) => {
    const [across, down, turns] = [Math.random() - x, 0.7 * Math.random() - 0.1 - y, Math.random()];
    /** @param {number} flown @param {number} fallen @param {number} size */
    const at = (flown, fallen, size) =>
      `translate(${across * flown * width}px, ${(down * flown + fallen) * height}px)` +
      `rotate(${turns * (flown + 4 * fallen)}turn) scale(${size})`;
    const frames = [
      { transform: at(0, 0, 0.5), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: at(0.95, 0.03, 1), offset: 0.4, easing: "ease-in" },
      { transform: at(1, 0.45, 0.2) },
    ];
    return element.animate(frames, timing);
  });
  flights[0].onfinish = () => patch(table, []);
}
