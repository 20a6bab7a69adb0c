// Swipes, taps, and drags along a graph.

import { noteInput, part, within } from "./dom.js";
import { Swipes } from "./game.js";

/** @param {Send} send */
export function listenToPointers(send) {
  const swipes = new Swipes();
  /** The graph on which the stroke began, and whether it is being dragged along.
   * @type {{ box: DOMRect, isDragged: boolean } | null} */
  let graph = null;
  let hasSwiped = false;

  /**
   * @param {PointerEvent} event
   * @param {Direction | undefined} way
   */
  const follow = (event, way) => {
    hasSwiped ||= !!way;
    if (!graph) return way && send({ Swipe: way });
    // A finger that goes up or down is scrolling the panel.
    graph.isDragged ||= way === "left" || way === "right";
    if (graph.isDragged) send({ Action: seek(event, graph.box) });
  };

  addEventListener("pointerdown", (event) => {
    noteInput("pointer");
    if (event.button !== 0) return;
    hasSwiped = false;
    const box = within(event, "[role=slider]")?.getBoundingClientRect();
    graph = box ? { box, isDragged: event.pointerType === "mouse" } : null;
    const isFree = part("page").hidden && !within(event, "#toolbar, #alerts, #side.scrolls");
    // With no other finger down, any stroke that is still open has lost its end.
    if (event.isPrimary || !(isFree || graph)) swipes.cancel();
    if (isFree || graph) swipes.press(event.pointerId, event.clientX, event.clientY);
  });
  addEventListener("pointermove", (event) =>
    follow(event, swipes.drag(event.pointerId, event.clientX, event.clientY)),
  );
  addEventListener("pointerup", (event) => {
    const way = swipes.release(event.pointerId, event.clientX, event.clientY);
    if (!graph) follow(event, way);
    graph = null;
  });
  addEventListener("pointercancel", () => {
    swipes.cancel();
    graph = null;
  });

  // Safari starts its swipe back through history from the screen's edge whatever `touch-action` says.
  /** @param {TouchEvent} event */
  const claim = (event) => within(event, "[data-action]") ?? event.preventDefault();
  part("stage").addEventListener("touchstart", claim, { passive: false });
  // A clicked button does not keep the focus, or Enter and Space would press it again.
  addEventListener(
    "mousedown",
    (event) => within(event, "[data-action]") && event.preventDefault(),
  );
  addEventListener("click", (event) => {
    const isByPointer = event.detail > 0;
    if (hasSwiped && isByPointer) return;
    if (within(event, "#reload")) location.reload();
    const box = within(event, "[role=slider]")?.getBoundingClientRect();
    const json = within(event, "[data-action]")?.dataset.action;
    const action = box ? seek(event, box) : json && JSON.parse(json);
    if (!action) return;
    const at = { x: event.clientX, y: event.clientY };
    send(isByPointer ? { Tap: { action, at } } : { Action: action });
  });
}

/**
 * @param {MouseEvent} event
 * @param {DOMRect} graph
 * @returns {Action}
 */
function seek({ clientX }, { left, width }) {
  return { Seek: Math.min(1, Math.max(0, (clientX - left) / width)) };
}
