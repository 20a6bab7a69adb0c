// Describes elements, and changes the page to match. Elements are kept where they can be, so focus
// and a press under way survive a redraw. Strings only ever become text.

const SVG_TAGS = new Set(["svg", "path"]);

/** @type {WeakMap<Node, Shape["attributes"]>} */
const drawn = new WeakMap();

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Tells the styles how the player is steering.
 * @param {"tab" | "keys" | "pointer"} kind */
export function noteInput(kind) {
  const { dataset } = document.documentElement;
  if (dataset.input !== kind) dataset.input = kind;
}

/**
 * @param {string} tag
 * @param {Shape["attributes"]} attributes
 * @param {Child[]} children
 * @returns {Shape}
 */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  let node = parent.firstChild;
  for (const child of children) {
    if (!child) continue;
    const name = typeof child === "string" ? "#text" : child.tag;
    const kept = node?.nodeName.toLowerCase() === name ? node : null;
    const current = kept ?? create(name);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (current), child);
    else if (current.nodeValue !== child) current.nodeValue = child;
    if (!node) parent.append(current);
    else if (!kept) node.replaceWith(current);
    node = current.nextSibling;
  }
  while (node) {
    const surplus = node;
    node = node.nextSibling;
    surplus.remove();
  }
}

/** @param {string} name */
function create(name) {
  if (name === "#text") return document.createTextNode("");
  if (SVG_TAGS.has(name)) return document.createElementNS("http://www.w3.org/2000/svg", name);
  return document.createElement(name);
}

/**
 * @param {HTMLElement} element
 * @param {Shape} shape
 */
function update(element, { attributes, children }) {
  const before = drawn.get(element) ?? {};
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name] ?? false;
    if (value === (before[name] ?? false)) continue;
    // The page's security policy allows styles through the object model only.
    if (name === "style") element.style.cssText = String(value || "");
    else if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  drawn.set(element, attributes);
  patch(element, children);
}

/** @type {WeakMap<Element, { animation: Animation, effect: KeyframeEffect }>} */
const animations = new WeakMap();

/**
 * Plays `frames` from the start. An element reuses one animation, because until spent ones are
 * collected Chromium visits them all on every frame, and a long game grows slow.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {OptionalEffectTiming} timing
 */
export function animate(element, frames, timing) {
  let kept = animations.get(element);
  if (!kept) {
    const effect = new KeyframeEffect(element, null);
    kept = { animation: new Animation(effect), effect };
    animations.set(element, kept);
  }
  kept.effect.setKeyframes(frames);
  kept.effect.updateTiming({ delay: 0, easing: "linear", ...timing });
  kept.animation.cancel();
  kept.animation.play();
  return kept.animation;
}
