// The first screen, for a new book or a recent one, and the dialog that browses folders.

import { button, counted, field, find, make, onClick, say, sentence } from "./dom.js";
import { get } from "./server.js";

/** @import { Job } from "./server.js" */
/**
 * @typedef {{id: number, name: string, path: string, is_book: boolean}} Folder
 * @typedef {{places: Folder[], recent: Folder[]}} Places
 * @typedef {{trail: Folder[], folders: Folder[], photos: number}} Listing
 */

/** The usual square books, each with its side in inches. @type {[string, number][]} */
export const SIZES = [
  ["15 cm", 15 / 2.54],
  ["20 cm", 20 / 2.54],
  ["21 cm", 21 / 2.54],
  ["30 cm", 30 / 2.54],
  ["8 in", 8],
  ["8.5 in", 8.5],
  ["12 in", 12],
];

/** @param {string} heading @param {string} verb @param {(folder: Folder) => boolean} [isAllowed]
 * @returns {Promise<Folder | undefined>} */
export async function chooseFolder(heading, verb, isAllowed = () => true) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#browser"));
  const choose = field("#choose");
  /** @type {Folder | undefined} */
  let current;
  const link = (/** @type {Folder} */ folder) => {
    const element = button(folder.name, () => show(folder), folder.is_book ? "is-book" : "");
    return make("li", { title: folder.path }, element);
  };
  const show = async (/** @type {Folder} */ folder) => {
    [current, choose.disabled] = [folder, true];
    try {
      /** @type {Listing} */
      const { trail, folders, photos } = await get(`folder/${folder.id}`);
      if (current !== folder) return;
      find("#trail").replaceChildren(...trail.map(link));
      find("#folders").replaceChildren(...folders.map(link));
      find("#inside").textContent =
        folders.length > 0
          ? `${counted(photos, "photo")} here, besides those in its folders.`
          : `${counted(photos, "photo")} here.`;
      Object.assign(choose, {
        disabled: !isAllowed(folder),
        textContent: `${verb} “${folder.name}”`,
      });
    } catch (error) {
      find("#inside").textContent = sentence(error);
    }
  };
  /** @type {Places} */
  const { places } = await get("home");
  find("#browser h2").textContent = heading;
  find("#places").replaceChildren(...places.map(link));
  await show(places[0]);
  say("");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue ? current : undefined;
}

export class Home {
  #run;
  /** @type {Folder[]} */
  #sources = [];
  /** @type {Folder | undefined} */
  #within;

  /** @param {(job: Job) => void} run */
  constructor(run) {
    this.#run = run;
    const size = (/** @type {[string, number]} */ [label, inches]) => {
      const input = make("input", {
        type: "radio",
        name: "size",
        value: String(inches),
        checked: label === "20 cm",
      });
      const shape = make("span", { className: "shape" });
      shape.style.setProperty("--inches", String(inches));
      return make("label", {}, input, shape, label);
    };
    find("#sizes").append(...SIZES.map(size));
    onClick(find("#add-folder"), async () => {
      const folder = await chooseFolder("Where are the photos?", "Use");
      if (folder && !this.#sources.some((it) => it.path === folder.path))
        this.#sources.push(folder);
      this.#draw();
    });
    onClick(find("#change-within"), async () => {
      this.#within =
        (await chooseFolder("Where should the book be saved?", "Save in")) ?? this.#within;
      this.#draw();
    });
    onClick(find("#open-other"), async () => {
      const folder = await chooseFolder("Which book?", "Open", (it) => it.is_book);
      if (folder) run({ open: folder.id });
    });
    find("#new").addEventListener("submit", (event) => {
      event.preventDefault();
      const [title, inches] = [field("#new-title").value, Number(field("#sizes :checked").value)];
      run({
        create: {
          sources: this.#sources.map((it) => it.id),
          within: this.#within?.id ?? 0,
          title,
          inches,
        },
      });
    });
  }

  /** @returns {Promise<void>} */
  async load() {
    /** @type {Places} */
    const { places, recent } = await get("home");
    this.#within ??= places[0];
    const entry = (/** @type {Folder} */ book) => {
      const element = button("", () => this.#run({ open: book.id }), "recent");
      const where = book.is_book ? book.path : "Not there now. If it is on a drive, plug that in.";
      element.append(make("strong", {}, book.name), make("small", {}, where));
      return make("li", {}, element);
    };
    find("#recent").replaceChildren(...recent.map(entry));
    find("#no-recent").hidden = recent.length > 0;
    this.#draw();
  }

  /** For the next book, once this one has been made. @returns {void} */
  clear() {
    this.#sources = [];
    field("#new-title").value = "";
  }

  /** @returns {void} */
  #draw() {
    const entry = (/** @type {Folder} */ folder) => {
      const remove = button("✕", () => {
        this.#sources = this.#sources.filter((it) => it !== folder);
        this.#draw();
      });
      return make(
        "li",
        { title: folder.path },
        folder.name,
        Object.assign(remove, { ariaLabel: `Remove ${folder.name}` }),
      );
    };
    find("#new-sources").replaceChildren(...this.#sources.map(entry));
    find("#add-folder").textContent = this.#sources.length
      ? "Add another folder"
      : "Choose a folder";
    find("#within").textContent = this.#within?.path ?? "";
    field("#create").disabled = this.#sources.length === 0;
  }
}
