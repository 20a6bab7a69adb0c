// Joins the screens to the book and the server, and shows the one that the state calls for.

import { Aside, asideCount } from "./aside.js";
import { Book } from "./book.js";
import { counted, field, find, make, onClick, picture, say, sentence, set } from "./dom.js";
import { ARROWS, Editor } from "./editor.js";
import { Grid } from "./grid.js";
import { Home } from "./home.js";
import { Pages, pageCount } from "./pages.js";
import { getStatus, post, sayGoodbye } from "./server.js";
import { Toolbar } from "./toolbar.js";

/** @import { Job, Status } from "./server.js" */

const [BUSY_POLL_MS, IDLE_POLL_MS] = [300, 2000];
const ARRIVALS_SHOWN = 24;

const book = new Book();
const editor = new Editor(book);
const open = (/** @type {number} */ id, /** @type {number[]} */ list) => editor.open(id, list);
const [grid, pages, aside] = [new Grid(book, open), new Pages(book, open), new Aside(book)];
const [home, toolbar] = [new Home(run), new Toolbar(book, run)];
const pdfDialog = /** @type {HTMLDialogElement} */ (find("#pdf"));

/** @type {"loading" | "home" | "working" | "book" | "finished"} */
let screen = "loading";
let view = "photos";
/** The job that this tab started. @type {Job | null} */
let job = null;
let arrivals = 0;
let timer = 0;
/** @type {Promise<unknown>} */
let polling = Promise.resolve();

/** @param {typeof screen} next @returns {void} */
function show(next) {
  screen = next;
  document.body.dataset.screen = next;
}

/** @returns {void} */
function render() {
  const contents = book.contents;
  for (const it of document.querySelectorAll(".saving"))
    it.textContent = book.isSaving() ? "Saving…" : "";
  editor.refresh();
  if (!contents) return;
  const count = (/** @type {string[]} */ ...states) =>
    book.cards.filter((it) => states.includes(it.state)).length;
  const [doubtful, leftOut] = [
    book.cards.filter((card) => card.rank > 0).length,
    count("left_out"),
  ];
  const parts = [
    counted(count("automatic", "chosen", "retouched"), "square"),
    `${doubtful} doubtful`,
  ];
  find("#tally").textContent = [...parts, ...(leftOut ? [`${leftOut} left out`] : [])].join(", ");
  find("#page-count").textContent = String(pageCount(contents));
  find("#aside-count").textContent = String(asideCount(contents) || "");
  for (const undo of document.querySelectorAll(".undo"))
    undo.toggleAttribute("disabled", !contents.can_undo);
  for (const name of ["photos", "pages", "aside"]) {
    find(`#${name}`).hidden = name !== view;
    set(find(`[data-view=${name}]`), { "aria-pressed": String(name === view) });
  }
  toolbar.render(contents);
  if (view === "photos") grid.render();
  else if (view === "pages") pages.render(contents);
  else aside.render(contents);
}

/** @param {Job} asked @returns {Promise<void>} */
async function run(asked) {
  if (job) return;
  job = asked;
  await book.saved();
  say("");
  // The job is queued behind earlier polls, so that an old status is not mistaken for its end.
  polling = polling.then(async () => {
    await post("job", asked).then(showWork, (error) => {
      job = null;
      say(sentence(error), true);
    });
  });
  poll();
}

/** @returns {void} */
function showWork() {
  editor.close();
  arrivals = 0;
  find("#arrivals").replaceChildren();
  find("#stage-name").textContent = "Starting";
  field("#stop").disabled = false;
  show("working");
}

/** @param {Status} status @returns {void} */
function showProgress({ stage, done, total, arrived }) {
  find("#stage-name").textContent = stage || "Starting";
  find("#stage-count").textContent = total
    ? `${done.toLocaleString()} of ${total.toLocaleString()}`
    : String(done || "");
  const bar = find("#working progress");
  if (total) set(bar, { value: done, max: total });
  else bar.removeAttribute("value");
  const list = find("#arrivals");
  // Showing every square would slow down the making of them.
  for (arrivals = Math.max(arrivals, arrived - 2); arrivals < arrived; arrivals++) {
    list.prepend(picture(`new/${arrivals}?${Date.now()}`));
    if (list.childElementCount > ARRIVALS_SHOWN) list.lastElementChild?.remove();
  }
}

/** After a job, and when the page is loaded. @param {Status} status @returns {Promise<void>} */
async function showResult({ problem, pdf, has_home }) {
  const finished = job;
  await book.load();
  book.forgetPhotos();
  find("#all-books").hidden = !has_home;
  if (book.contents) {
    home.clear();
    grid.reset();
  } else {
    view = "photos";
    await home.load();
  }
  job = null;
  show(book.contents ? "book" : "home");
  render();
  if (problem) say(sentence(problem), true);
  if (finished === "pdf" && pdf && !problem) {
    find("#pdf-where").textContent = `${counted(pdf.pages, "page")}, saved as ${pdf.path}`;
    find("#pdf-warnings").replaceChildren(
      ...pdf.warnings.map((text) => make("p", { className: "notice" }, text)),
    );
    set(find("#download"), { download: pdf.path.split(/[\\/]/).at(-1) ?? "" });
    pdfDialog.showModal();
  }
}

/** Follows the program: this tab's jobs, and what another tab does. @returns {void} */
function poll() {
  polling = polling.then(async () => {
    clearTimeout(timer);
    if (screen === "finished") return;
    try {
      const status = await getStatus();
      const isStale = book.contents && status.revision !== book.contents.revision;
      if (status.is_working && screen !== "working") showWork();
      if (status.is_working) showProgress(status);
      else if (screen === "working" || screen === "loading") await showResult(status);
      else if (isStale && !book.isSaving()) await book.load();
      if (screen === "book" && !book.contents) await showResult(status);
    } catch (error) {
      if (document.body.dataset.screen !== "finished") say(sentence(error), true);
    }
    timer = setTimeout(poll, screen === "working" ? BUSY_POLL_MS : IDLE_POLL_MS);
  });
}

/** @returns {Promise<void>} */
async function undo() {
  const card = await book.undo();
  if (card && view === "photos") grid.focus(card.id);
}

/** @returns {Promise<void>} */
async function finish() {
  await book.saved();
  const before = screen;
  try {
    show("finished");
    await post("done");
    const refused = [...book.refusals.values()];
    if (refused.length > 0) say(`Not saved: ${refused.join(" ")} You can close this page.`, true);
    else
      say(`${book.contents ? "Your squares and choices are saved. " : ""}You can close this page.`);
  } catch (error) {
    show(before);
    say(sentence(error), true);
  }
}

book.onChange = render;
editor.onClose = (id, wasLast) => {
  if (!wasLast) return grid.focus(id);
  find("h1").focus({ preventScroll: true });
  const kind = view === "photos" && grid.wasDoubtful(id) ? "doubtful photo" : "photo";
  return say(`That was the last ${kind}.`);
};
document.addEventListener("keydown", (event) => {
  const [key, arrow, target] = [
    event.key.toLowerCase(),
    ARROWS[event.key],
    /** @type {Element} */ (event.target),
  ];
  const isTyping = target.matches("input:not([type=checkbox]), select");
  if (screen !== "book" || isTyping || document.querySelector("dialog[open]") || event.altKey)
    return;
  if (event.ctrlKey || event.metaKey ? key === "z" && !event.shiftKey : key === "u") undo();
  else if (view === "photos" && arrow) grid.step(...arrow);
  else if (view === "photos" && key === "enter" && !target.matches("button, a") && !event.repeat)
    grid.start();
  else return;
  event.preventDefault();
});
for (const tab of document.querySelectorAll("[data-view]")) {
  tab.addEventListener("click", () => {
    view = tab.getAttribute("data-view") ?? view;
    render();
    scrollTo({ top: 0 });
  });
}
for (const it of document.querySelectorAll(".message"))
  it.addEventListener("click", () => screen === "finished" || say(""));
find("header .undo").addEventListener("click", undo);
onClick(find("#done"), finish);
onClick(find("#make-pdf"), () => run("pdf"));
onClick(find("#all-books"), () => run("close"));
onClick(find("#reveal"), () => post("reveal").catch((error) => say(sentence(error), true)));
onClick(find("#stop"), () => {
  field("#stop").disabled = true;
  post("stop").catch(() => {});
});
addEventListener("beforeunload", (event) => {
  if (editor.hasUnsentMove || book.isSaving()) event.preventDefault();
});
addEventListener("focus", () => screen === "book" && !book.isSaving() && book.refresh());
addEventListener("pagehide", sayGoodbye);
addEventListener("pageshow", poll);
poll();
