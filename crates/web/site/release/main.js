// Starts the game.

import { HOME, RELEASE } from "./address.js";
import init from "./game.js";
import { Host } from "./host.js";
import { listenForImports, listenToKeys, listenToSystem } from "./input.js";
import { listenToPointers } from "./pointers.js";

await init();
const host = await Host.launch();
// The link's game is now this tab's, and a reload must not deal it again over a later one.
if (location.search) history.replaceState(null, "", location.pathname);

/** @param {GameEvent} event */
const act = (event) => host.act(event);
listenToSystem(act);
listenToKeys(act);
listenToPointers(act);
listenForImports((files) => host.import(files));
// A page cannot ask in its own words, so the browser asks. The warning has a button to export.
addEventListener("beforeunload", (event) => host.screen.hasUnsavedMoves && event.preventDefault());

/** @param {unknown} error */
const onError = (error) =>
  error instanceof WebAssembly.RuntimeError && host.screen.offerReload("crashed");
addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));

// Browsers may delete the storage of a site that does not ask. Firefox puts the question to the
// player, so it waits until they have played a little.
addEventListener("keyup", askToPersist, { once: true });
addEventListener("pointerup", askToPersist, { once: true });
function askToPersist() {
  setTimeout(() => navigator.storage?.persist().catch(() => {}), 30_000);
}

/** Offers a reload if that would bring another release than this one. */
async function offerUpdate() {
  const page = await fetch(HOME)
    .then((response) => response.text())
    .catch(() => null);
  if (page && !page.includes(RELEASE)) host.screen.offerReload("update");
}

async function keepForOffline() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", offerUpdate);
  // A new release may have taken over while the page was starting.
  if (workers.controller) offerUpdate();
  const registration = await workers.register("service-worker.js");
  // An installed app may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  check();
}

// Plain HTTP and refused storage allow no service worker, and the game plays without one.
keepForOffline().catch(() => {});
