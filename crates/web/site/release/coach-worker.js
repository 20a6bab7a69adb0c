// Answers the game's questions off the main thread, in order.

import { HOME } from "./address.js";
import initGame, { roughHint } from "./game.js";

const RELEASE = "{{release}}";
const NETWORKS = "{{networks}}".split(" ");
/** A download that brings nothing for this long is given up. */
const STALL_MILLIS = 10_000;

/** @type {import("./thinker.js").Coach | undefined} */
let coach;
/** The files that could not be had. The page starts a new worker to try them again.
 * @type {Set<string>} */
const unavailable = new Set();
let queue = Promise.resolve();

/** @param {string} address */
async function download(address) {
  const stall = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MILLIS);
  };
  wait();
  try {
    // The browser's own cache would keep a bad file as readily as a good one.
    const response = await fetch(address, { cache: "no-store", signal: stall.signal });
    const watch = new TransformStream({
      transform(chunk, output) {
        wait();
        output.enqueue(chunk);
      },
    });
    // A blob keeps the media type, without which a kept script could not be imported.
    return await new Response(response.body?.pipeThrough(watch), response).blob();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Hands a file to `use`, and keeps it only if that does not throw. `service-worker.js` clears out the
 * caches of old releases.
 * @param {string} path
 * @param {string} cacheName
 * @param {(bytes: ArrayBuffer) => unknown} use
 * @returns {Promise<boolean>} whether it could be used
 */
async function load(path, cacheName, use) {
  if (unavailable.has(path)) return false;
  const address = HOME + path;
  // Without HTTPS, or with storage turned off, there is no cache.
  const cache = await self.caches?.open(`${HOME} ${cacheName}`).catch(() => undefined);
  try {
    const kept = await cache?.match(address);
    const file = await (kept?.blob() ?? download(address));
    await use(await file.arrayBuffer());
    if (!kept) await cache?.put(address, new Response(file)).catch(() => {});
    return true;
  } catch {
    unavailable.add(path);
    await cache?.delete(address);
    return false;
  }
}

/** The AI's script and its module are both left out of a first visit. */
async function startCoach() {
  const script = () => import("./thinker.js");
  if (!(await load(`${RELEASE}/thinker.js`, RELEASE, script))) return;
  await load(`${RELEASE}/thinker_bg.wasm`, RELEASE, async (bytes) => {
    const { default: init, Coach } = await script();
    await init({ module_or_path: bytes });
    coach = Coach.withoutData();
  });
}

/**
 * Loads each network that `question` needs. A review may pass from one target to the next.
 * @param {import("./thinker.js").Coach} coach
 * @param {string} question
 * @returns {Promise<boolean>} whether all could be had
 */
async function loadNetworks(coach, question) {
  const tried = new Set();
  for (let missing = coach.missingFor(question); missing; missing = coach.missingFor(question)) {
    const name = NETWORKS.find((name) => name.startsWith(`network-${missing}-`));
    if (!name || tried.has(name)) return false;
    tried.add(name);
    await load(name, name, (bytes) => coach.load(new Uint8Array(bytes)));
  }
  return true;
}

/**
 * @param {string} question
 * @returns {Promise<CoachReply>}
 */
async function reply(question) {
  try {
    if (!coach) await startCoach();
    if (!coach) {
      await initGame();
      const answer = roughHint(question);
      return answer ? { answer, lacksNetwork: true } : { failure: null };
    }
    const isReady = await loadNetworks(coach, question);
    const answer = coach.answer(question, { tell: (progress) => postMessage({ progress }) });
    return { answer, lacksNetwork: !isReady };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", (event) => {
  queue = queue.then(async () => postMessage(await reply(event.data)));
});
