// Keeps the release for offline play. The build fills in the blanks, so each release is a new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
const NETWORKS = "{{networks}}".split(" ");
const FILES = "{{files}}".split(" ");
const WORDS = "{{words}}".split(" ");
const HOME = worker.registration.scope;

/** Caches are shared by a whole origin, so ours carry the site's address.
 * @param {string} name */
const cacheName = (name) => `${HOME} ${name}`;

/** The page keeps each language that it uses. A new release needs the same ones to start offline. */
async function wordsInUse() {
  const earlier = (await caches.keys()).filter(
    (name) => name.startsWith(cacheName("release-")) && name !== cacheName(RELEASE),
  );
  const kept = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
  const used = WORDS.filter((path) =>
    kept.flat().some(({ url }) => url.endsWith(path.slice(RELEASE.length))),
  );
  // The first releases had their languages built in, and so kept none.
  return earlier.length && !used.length ? WORDS : used;
}

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host in the middle of an upload may still give the old page; the browser will try again.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error(RELEASE);
  const cache = await caches.open(cacheName(RELEASE));
  /** @param {string} path */
  const request = (path) =>
    new Request(path, { cache: path.startsWith(RELEASE) ? "force-cache" : "no-cache" });
  await cache.addAll([...FILES, ...(await wordsInUse())].map(request));
  // A browser refuses a redirected response for a navigation, and a copy is not marked as one.
  await cache.put(HOME, new Response(await page.blob(), page));
  await worker.skipWaiting();
}

async function activate() {
  const names = await caches.keys();
  for (const [kind, current] of Object.entries({ "release-": [RELEASE], "network-": NETWORKS })) {
    const old = names.filter(
      (name) => name.startsWith(cacheName(kind)) && !current.map(cacheName).includes(name),
    );
    // The previous release's caches are kept for tabs that are still running it.
    await Promise.all(old.slice(0, -current.length).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const wanted = address === `${HOME}index.html` ? HOME : address;
  const kept =
    (await caches.match(wanted, { cacheName: cacheName(RELEASE), ignoreVary: true })) ??
    (await caches.match(wanted, { ignoreVary: true }));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});
