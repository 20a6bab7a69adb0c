// Joins the grid and the editor to the book, the buttons and the keys.

import { Book } from "./book.js";
import { Editor } from "./editor.js";
import { find, Grid } from "./grid.js";

/** @import { Card } from "./book.js" */

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** As shares of the square's side. */
const [STEP, SMALL_STEP] = [0.04, 0.005];

/** @param {string} text @param {boolean} [isError] @returns {void} */
function say(text, isError = false) {
  for (const element of document.querySelectorAll(".message")) {
    element.textContent = text;
    element.classList.toggle("error", isError);
  }
}

const book = await Book.load().catch((/** @type {Error} */ error) => {
  say(`${error.message}.`, true);
  throw error;
});
const editor = new Editor(book);
const grid = new Grid(book.cards, (id) => editor.open(id));
const wasDoubtful = book.cards.map((card) => card.doubtful);

/** @returns {void} */
function showTally() {
  const count = (/** @type {(card: Card) => unknown} */ test) => book.cards.filter(test).length;
  const [squares, doubtful] = [count((card) => card.square), count((card) => card.doubtful)];
  const leftOut = count((card) => card.state === "left_out");
  const parts = [`${squares} ${squares === 1 ? "square" : "squares"}`, `${doubtful} doubtful`];
  find("#tally").textContent = [...parts, ...(leftOut ? [`${leftOut} left out`] : [])].join(", ");
  find("#start").hidden = doubtful === 0;
  for (const undo of document.querySelectorAll(".undo")) {
    undo.toggleAttribute("disabled", !book.canUndo);
  }
}

/** @returns {void} */
function start() {
  // A photo that was just decided is doubtful until its change is answered.
  const first = book.cards.find((card) => card.doubtful && !book.isSaving(card.id));
  if (first) editor.open(first.id);
}

/** @param {number} direction @returns {void} */
function step(direction) {
  const next = book.cards[editor.id + direction];
  if (next && next.state !== "failed") editor.open(next.id);
}

/** After a decision. It stops behind the last doubtful photo, so a hasty key decides no more.
 * @returns {void} */
function advance() {
  const next = book.cards[editor.id + 1];
  const wasLastDoubtful = wasDoubtful[editor.id] && !wasDoubtful[editor.id + 1];
  if (next && next.state !== "failed" && !wasLastDoubtful) {
    editor.open(next.id);
    return;
  }
  editor.close();
  find("h1").focus();
  say(wasLastDoubtful ? "That was the last doubtful photo." : "That was the last photo.");
}

/** @returns {Promise<void>} */
async function undo() {
  editor.save();
  const card = await book.undo();
  if (!card) return;
  say(`Undone: ${card.name}`);
  if (editor.isOpen) editor.open(card.id);
  else grid.focus(card.id);
}

/** @returns {Promise<void>} */
async function finish() {
  editor.save();
  try {
    await book.finish();
    document.body.classList.add("finished");
    say("Your squares and choices are saved. You can close this page.");
  } catch (error) {
    say(`${/** @type {Error} */ (error).message}.`, true);
  }
}

/** The editor's actions, by their buttons' names.
 * @type {Record<string, {keys: string[], run: () => void}>} */
const ACTIONS = {
  accept: {
    keys: ["enter"],
    run() {
      editor.send("accept");
      advance();
    },
  },
  leaveOut: {
    keys: ["x", "delete", "backspace"],
    run() {
      const isOut = book.cards[editor.id].state === "left_out";
      editor.send({ choose: { left_out: !isOut } });
      if (!isOut) advance();
    },
  },
  fitGroup: { keys: ["f"], run: () => editor.send("fit_group") },
  fitWhole: { keys: ["w"], run: () => editor.send("fit_whole") },
  reset: { keys: ["a"], run: () => editor.send({ choose: {} }) },
  zoomIn: { keys: ["+", "="], run: () => editor.zoom(1) },
  zoomOut: { keys: ["-", "_"], run: () => editor.zoom(-1) },
  turn: { keys: ["r"], run: () => editor.turn(90) },
  turnLeft: { keys: ["l"], run: () => editor.turn(-90) },
  previous: { keys: ["p", "pageup"], run: () => step(-1) },
  next: { keys: ["n", "pagedown", " "], run: () => step(1) },
  close: { keys: [], run: () => editor.close() },
};

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionOf(event) {
  const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return key === "z" && !event.shiftKey && !event.altKey ? undo : undefined;
  }
  if (key === "u") return undo;
  if (event.target instanceof HTMLButtonElement && ["enter", " "].includes(key)) return undefined;
  if (!editor.isOpen) {
    if (key === "enter") return start;
    return arrow && (() => grid.step(...arrow));
  }
  const share = event.shiftKey ? SMALL_STEP : STEP;
  if (arrow) return () => editor.nudge(arrow[0] * share, arrow[1] * share);
  const action = Object.values(ACTIONS).find(({ keys }) => keys.includes(key));
  // A key that is held down must not decide a row of photos unseen.
  const decides = action === ACTIONS.accept || action === ACTIONS.leaveOut;
  return decides && event.repeat ? () => {} : action?.run;
}

let keysInHand = Promise.resolve();
book.onMessage = say;
book.onChange = (card) => {
  grid.show(card);
  showTally();
  if (editor.isOpen && card.id === editor.id) editor.refresh();
};
document.addEventListener("keydown", (event) => {
  if (document.body.classList.contains("finished") || !actionOf(event)) return;
  event.preventDefault();
  if (!find(".message").classList.contains("error")) say("");
  // Keys that are typed ahead wait for their photo, and keep their order.
  keysInHand = keysInHand.then(() => editor.ready).then(() => actionOf(event)?.());
});
for (const button of document.querySelectorAll("dialog button")) {
  button.addEventListener("click", (event) => {
    ACTIONS[button.getAttribute("data-action") ?? ""]?.run();
    // After a click with the mouse, Enter still means "keep", not that button again.
    if (/** @type {MouseEvent} */ (event).detail > 0) find("#stage").focus();
  });
}
for (const button of document.querySelectorAll(".undo")) button.addEventListener("click", undo);
for (const it of document.querySelectorAll(".message")) it.addEventListener("click", () => say(""));
find("#start").addEventListener("click", start);
find("#done").addEventListener("click", finish);
find("dialog").addEventListener("cancel", (event) => {
  event.preventDefault();
  editor.close();
  grid.focus(editor.id);
});
addEventListener("beforeunload", (event) => {
  if (editor.hasUnsentMove || book.isSaving()) event.preventDefault();
});
showTally();
