// Keys, the system's preferences, and games that are pasted, dropped or picked.

import { noteInput, part, within } from "./dom.js";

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

/** @param {(files: Chosen[]) => void} take */
export function listenForImports(take) {
  for (const picker of document.querySelectorAll("input")) {
    picker.addEventListener("change", () => {
      take([...(picker.files ?? [])].filter(isShown).map(chosen));
      picker.value = "";
    });
  }
  /** @param {string | undefined} text */
  const takeText = (text) => text && take([chosen(new File([text], ""))]);
  /** @param {DataTransfer | null} data */
  const takeFrom = async (data) => {
    if (!data?.files.length) return takeText(data?.getData("text/plain"));
    const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = entries.some((entry) => entry.isDirectory);
    take(hasFolder ? await filesIn(entries) : [...data.files].map(chosen));
  };
  addEventListener("paste", (event) => within(event, "textarea") ?? takeFrom(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    takeFrom(event.dataTransfer);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    takeText(document.querySelector("textarea")?.value);
  });
}

/** @param {{ name: string }} file */
function isShown({ name }) {
  return !name.startsWith(".");
}

/**
 * @param {File} file
 * @returns {Chosen}
 */
function chosen(file) {
  return { file, path: file.webkitRelativePath || file.name };
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Chosen[]>}
 */
async function filesIn(entries) {
  /** @type {Chosen[]} */
  const files = [];
  for (const entry of entries.filter(isShown)) {
    if (entry.isFile) {
      const opening = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((resolve, reject) => opening.file(resolve, reject));
      files.push({ file, path: entry.fullPath.slice(1) });
      continue;
    }
    // A folder gives its entries a batch at a time, and then an empty batch.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length; batch = await next()) {
      files.push(...(await filesIn(batch)));
    }
  }
  return files;
}

/** @param {Send} send */
export function listenToSystem(send) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const tell = () => send({ System: { dark: dark.matches, reduced_motion: still.matches } });
  for (const preference of [dark, still]) preference.addEventListener("change", tell);
  tell();
  document.addEventListener("visibilitychange", () => send(document.hidden ? "Away" : "Return"));
  addEventListener("focus", () => send("Return"));
}
