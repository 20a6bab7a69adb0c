// The settings of the whole book, and the notices about it.

import { button, counted, field, fill, find, lastName, make, onClick } from "./dom.js";
import { chooseFolder, SIZES } from "./home.js";

/** @import { Book, Contents } from "./book.js" */
/** @import { Job } from "./server.js" */

export class Toolbar {
  #book;
  #run;
  #drawn = "";

  /** @param {Book} book @param {(job: Job) => void} run */
  constructor(book, run) {
    this.#book = book;
    this.#run = run;
    const on = (/** @type {string} */ selector, /** @type {(value: string) => unknown} */ act) => {
      const input = field(selector);
      // A year is reported at each of its digits while it is typed, and is not valid until the last.
      input.addEventListener("change", () => input.validity.valid && act(input.value));
    };
    const select = () => {
      const [from, to, rating] = ["#from", "#to", "#rating"].map((it) => field(it).value || null);
      book.change([], { select: { from, to, rating: rating ? Number(rating) : null } });
    };
    on("#title", (title) => book.change([], { title }));
    on("#per-page", (per_page) => book.change([], { per_page }));
    on("#captions", (captions) => book.change([], { captions }));
    on("#page-size", (inches) => run({ resize: Number(inches) }));
    for (const selector of ["#from", "#to", "#rating"]) on(selector, select);
    onClick(find("#update"), () => run({ update: [] }));
    onClick(find("#add-source"), async () => {
      const folder = await chooseFolder("Where are the other photos?", "Add");
      if (folder) run({ update: [folder.id] });
    });
  }

  /** @param {Contents} contents @returns {void} */
  render(contents) {
    const { title, per_page, captions, selection, inches, sources, folder } = contents;
    if (this.#book.isSaving()) return;
    fill(field("#title"), title);
    fill(field("#per-page"), per_page);
    fill(field("#captions"), captions);
    fill(field("#from"), selection.from ?? "");
    fill(field("#to"), selection.to ?? "");
    fill(field("#rating"), String(selection.rating || ""));
    const key = [folder, contents.revision].join();
    if (key === this.#drawn) return;
    this.#drawn = key;

    const isCurrent = (/** @type {number} */ side) => Math.abs(side - (inches ?? 0)) < 0.001;
    const sizes = SIZES.map(
      ([label, side]) => new Option(label, String(side), false, isCurrent(side)),
    );
    const other = Object.assign(new Option("Other", "", false, true), { disabled: true });
    find("#page-size").replaceChildren(
      ...(sizes.some((it) => it.selected) ? [] : [other]),
      ...sizes,
    );
    const source = (/** @type {string} */ path, /** @type {number} */ at) => {
      const remove = () =>
        confirm(`Take ${path} out of the book? Its photos stay where they are.`) &&
        this.#run({ remove_source: at });
      const cross = Object.assign(button("✕", remove), { ariaLabel: `Remove ${lastName(path)}` });
      return make("li", { title: path }, lastName(path), sources.length > 1 ? cross : "");
    };
    find("#sources").replaceChildren(...sources.slice(0, 12).map(source));
    find("#saved-in").textContent = folder
      ? `The squares are in ${folder}`
      : "The squares are beside the photos.";
    find("#notices").replaceChildren(...this.#notices(contents));
  }

  /** @param {Contents} contents @returns {HTMLElement[]} */
  #notices({ notices, cards, broken, strays, is_unfinished }) {
    const notice = (/** @type {(Node | string)[]} */ ...parts) =>
      make("div", { className: "notice" }, ...parts);
    const all = notices.map((text) => notice(text));
    if (is_unfinished) {
      const waiting = counted(cards.filter((card) => card.state === "waiting").length, "square");
      all.unshift(
        notice(
          `${waiting} still to make. `,
          button("Go on", () => this.#run({ update: [] }), "main"),
        ),
      );
    }
    if (strays.length > 0) {
      all.push(
        notice(
          `The book's folder also holds ${counted(strays.length, "old square")}. They are under “Set aside”, and not in the PDF.`,
        ),
      );
    }
    const failed = cards.filter((card) => card.state === "failed");
    const files = [...broken, ...failed.map(({ name, notes }) => ({ name, note: notes[0] }))];
    if (files.length > 0) {
      const entries = files.map(({ name, note }) =>
        make("li", { title: name }, make("strong", {}, lastName(name)), `: ${note}`),
      );
      const heading = `${counted(files.length, "photo")} cannot be used, and will be missing from the book. Look for another copy.`;
      all.unshift(
        Object.assign(notice(heading, make("ul", { tabIndex: 0 }, ...entries)), { id: "broken" }),
      );
    }
    return all;
  }
}
