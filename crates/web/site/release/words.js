// Fetches a language's words for the game, and keeps them for offline play.

import { HOME, RELEASE } from "./address.js";
import { languageTags, loadWords } from "./game.js";

/** The release's own cache, which `service-worker.js` answers from and clears out. */
const CACHE = `${HOME} ${RELEASE}`;

/** @param {string} tag */
const address = (tag) => `${HOME}${RELEASE}/words/${tag}.txt`;

/** Without HTTPS, or with storage turned off, there is no cache. */
const openCache = () => self.caches?.open(CACHE).catch(() => undefined);

/**
 * @param {string} tag
 * @returns {Promise<boolean>} whether the game now has that language
 */
export async function fetchWords(tag) {
  const text = await fetch(address(tag))
    .then((response) => response.text())
    .catch(() => "");
  if (!loadWords(tag, text)) return false;
  openCache()
    ?.then((cache) => cache?.put(address(tag), new Response(text)))
    .catch(() => {});
  return true;
}

/** The game cannot start with no words, so offline a language that was kept stands in.
 * @param {string} tag */
export async function fetchFirstWords(tag) {
  if (await fetchWords(tag)) return;
  const cache = await openCache();
  for (const other of languageTags().split(" ")) {
    if ((await cache?.match(address(other))) && (await fetchWords(other))) return;
  }
  if (!(await fetchWords("en"))) throw new Error(`cannot load ${address(tag)}`);
}
