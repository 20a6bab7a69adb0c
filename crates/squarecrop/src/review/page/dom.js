// Small helpers for the document. Names and captions only ever become text nodes.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [parent] @returns {T}
 */
export function find(selector, parent = document) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** @param {string} selector @param {ParentNode} [parent] @returns {HTMLInputElement} */
export function field(selector, parent) {
  return find(selector, parent);
}

/** Leaves a field alone while it is being typed in.
 * @param {HTMLInputElement} input @param {string} value @returns {void} */
export function fill(input, value) {
  if (document.activeElement !== input || input.tagName === "SELECT") input.value = value;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The second click of a double click does nothing, since it was aimed at what was there before.
 * @param {Element} element @param {(event: MouseEvent) => unknown} run @returns {void} */
export function onClick(element, run) {
  element.addEventListener("click", (event) => {
    const click = /** @type {MouseEvent} */ (event);
    if (click.detail < 2) run(click);
  });
}

/** @param {string} label @param {() => unknown} run @param {string} [className]
 * @returns {HTMLButtonElement} */
export function button(label, run, className = "") {
  const element = make("button", { type: "button", className }, label);
  onClick(element, run);
  return element;
}

/** @param {string} src @returns {HTMLImageElement} */
export function picture(src) {
  return make("img", { alt: "", loading: "lazy", decoding: "async", draggable: false, src });
}

/** @param {Element} element @param {Record<string, string | number>} values @returns {void} */
export function set(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** @param {number} count @param {string} noun @returns {string} */
export function counted(count, noun) {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} path @returns {string} */
export function lastName(path) {
  return path.split(/[\\/]/).at(-1) || path;
}

/** @param {string} text @param {boolean} [isError] @returns {void} */
export function say(text, isError = false) {
  for (const element of document.querySelectorAll(".message")) {
    element.textContent = text;
    element.classList.toggle("error", isError);
  }
}

/** @param {unknown} error @returns {string} */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return /[.!?]$/.test(text.trim()) ? text.trim() : `${text}.`;
}
