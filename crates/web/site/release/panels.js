// The blocks that panels and pages are made of.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { tileText } from "./tiles.js";

/**
 * @param {Panel} panel
 * @param {string} titleId
 * @returns {Child[]}
 */
export function panel({ title, blocks }, titleId) {
  return [title && h("h2", { id: titleId }, title), ...blocks.map(block)];
}

/** @param {Button} button */
export function button({ label, key, icon: path, action, primary }) {
  return h(
    "button",
    { class: primary ? "button primary" : "button", ...does(action) },
    icon(path),
    h("span", {}, label),
    key && h("kbd", { "aria-hidden": "true" }, key),
  );
}

/** The attributes that make a click hand `action` to the game.
 * @param {Action} action */
export function does(action) {
  return { type: "button", "data-action": JSON.stringify(action) };
}

/** @param {Figure} figure */
export function figure({ label, value, tone }) {
  const style = `--length:${value.length}`;
  return h("div", {}, h("dt", {}, label), h("dd", { "data-tone": tone, style }, value));
}

/**
 * @param {Block} block
 * @returns {Child}
 */
function block(block) {
  if ("Heading" in block) return h("h3", {}, block.Heading);
  if ("Text" in block) return h("p", { "data-tone": block.Text.tone }, block.Text.text);
  if ("Figures" in block) return h("dl", { class: "figures" }, ...block.Figures.map(figure));
  if ("Table" in block) return table(block.Table.head, block.Table.rows);
  if ("Bars" in block) return h("ul", { class: "bars" }, ...block.Bars.map(bar));
  if ("Graph" in block) return graph(block.Graph);
  if ("Diagrams" in block) return h("div", { class: "diagrams" }, ...block.Diagrams.map(diagram));
  if ("Rows" in block) return rows(block.Rows);
  if ("Buttons" in block) return h("div", { class: "buttons" }, ...block.Buttons.map(button));
  if ("TextBox" in block) return textBox(block.TextBox.label, block.TextBox.submit);
  const { label, share } = block.Progress;
  return h("label", { class: "progress" }, label, h("progress", { value: share }));
}

/**
 * @param {string} label
 * @param {string} submit
 */
function textBox(label, submit) {
  const attributes = { placeholder: label, rows: 4, required: "", spellcheck: "false" };
  return h(
    "form",
    {},
    h("textarea", { "aria-label": label, ...attributes }),
    h("button", { class: "button" }, submit),
  );
}

/**
 * @param {string[]} head
 * @param {string[][]} rows
 */
function table(head, rows) {
  const headings = head.map((text) => h(text ? "th" : "td", {}, text));
  const lines = rows.map((row) => h("tr", {}, ...row.map((text) => h("td", {}, text))));
  return h(
    "table",
    {},
    head.length > 0 && h("thead", {}, h("tr", {}, ...headings)),
    h("tbody", {}, ...lines),
  );
}

/** @param {Bar} bar */
function bar({ label, share, value, tone }) {
  return h(
    "li",
    { "data-tone": tone },
    h("span", {}, label),
    h("span", { class: "bar" }, h("span", { style: `width:${percent(share)}` })),
    h("span", {}, value),
  );
}

/** @param {Diagram} diagram */
function diagram({ label, tone, tiles, marked }) {
  const name = tiles.map((row) => row.join(" ")).join(" / ");
  return h(
    "figure",
    {},
    h("figcaption", { "data-tone": tone }, label),
    smallBoard(tiles, marked, { role: "img", "aria-label": name }, 8),
  );
}

/**
 * @param {number[][]} tiles
 * @param {number[]} marked
 * @param {Shape["attributes"]} attributes
 * @param {number} numbered the longest side at which tiles still show their numbers
 */
function smallBoard(tiles, marked, attributes, numbered) {
  const side = Math.max(tiles.length, tiles[0].length);
  /** @param {number} value @param {number} cell */
  const tile = (value, cell) =>
    h(
      "span",
      { "data-tile": value, class: marked.includes(cell) && "marked" },
      side <= numbered && tileText(value, true),
    );
  const style = `--across:${tiles[0].length};--side:${side}`;
  return h("span", { class: "small cramped", style, ...attributes }, ...tiles.flat().map(tile));
}

/** @param {Graph} graph */
function graph({ label, points, marks, cursor, scale, left, right }) {
  const heights = points.length > 1 ? points : [...points, ...points];
  const last = heights.length - 1;
  const line = heights.map((height, x) => `${x},${(100 - height * 100).toFixed(1)}`).join(" ");
  /** @param {number} place */
  const at = (place) =>
    `left:${percent(place)};bottom:${percent(heights[Math.round(place * last)])}`;
  const role =
    cursor === null
      ? { role: "img" }
      : { role: "slider", tabindex: 0, "aria-valuenow": Math.round(cursor * 100) };
  const plot = h(
    "div",
    { class: "plot", "aria-label": label, ...role },
    h(
      "svg",
      { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
      h("path", { class: "area", d: `M0,100 ${line} ${last},100Z` }),
      h("path", { d: `M${line}` }),
    ),
    cursor !== null && h("span", { class: "cursor", style: `left:${percent(cursor)}` }),
    ...marks.map(([place, tone]) =>
      h("span", { class: "mark", "data-tone": tone, style: at(place) }),
    ),
  );
  /** @param {string[]} ends */
  const axis = (...ends) => h("div", { class: "axis" }, ...ends.map((end) => h("span", {}, end)));
  return h("figure", {}, axis(label, scale), plot, axis(left, right));
}

/** @param {Row[]} rows */
function rows(rows) {
  const hasSelection = rows.some((row) => row.selected);
  /** @param {Row} row */
  const item = ({ label, detail, value, tone, icon: path, board, action, steppers, selected }) => {
    // Arrow keys move the selection, so Tab need only reach the selected row.
    const tabindex = hasSelection && !selected && -1;
    /** @param {Button} stepper @param {"less" | "more"} name */
    const stepper = ({ label, icon: path, action }, name) =>
      h("button", { class: name, "aria-label": label, tabindex, ...does(action) }, icon(path));
    return h(
      "li",
      { class: steppers ? "setting" : "choice", "aria-current": selected && "true" },
      h(
        "button",
        { class: "row", tabindex, ...does(action) },
        icon(path),
        board &&
          h("span", { class: "picture" }, smallBoard(board, [], { "aria-hidden": "true" }, 4)),
        h("span", { class: "label" }, label, " ", detail && h("small", {}, detail)),
        " ",
        value && h("span", { class: "value", "data-tone": tone }, value),
      ),
      steppers && stepper(steppers[0], "less"),
      steppers && stepper(steppers[1], "more"),
    );
  };
  return h("ul", { class: "rows" }, ...rows.map(item));
}

/** @param {number} share */
function percent(share) {
  return `${(share * 100).toFixed(2)}%`;
}
