// The state machine, joined to the screen, the store, the AI and the speakers.

import { RemoteCoach } from "./coach.js";
import { part } from "./dom.js";
import {
  firstLanguage,
  importBytes,
  importEncoding,
  importFiles,
  importOrder,
  Session,
  storageCause,
} from "./game.js";
import { bookmarkAfterReload, keepBookmark, ScreenHistory } from "./history.js";
import { Screen } from "./screen.js";
import { play } from "./speaker.js";
import * as store from "./store.js";
import { fetchFirstWords, fetchWords } from "./words.js";

export class Host {
  screen = new Screen();
  #session;
  #coach = new RemoteCoach(
    (event) => this.send(event),
    () => this.screen.words,
  );
  #history = new ScreenHistory((event) => this.act(event));
  #alarm = 0;
  #frameRequest = 0;
  /** The language that was last fetched, so that one that fails is not asked for at every move.
   * @type {string | undefined} */
  #fetchedLanguage;

  static async launch() {
    const loading = store.load();
    const language = firstLanguage((await loading.catch(() => null))?.settings, navigator.language);
    await fetchFirstWords(language);
    const stored = await settled(loading, language);
    /** @type {Surroundings} */
    const surroundings = {
      address: location.origin + location.pathname,
      query: location.search || bookmarkAfterReload(),
      locale: navigator.language,
      is_touch_screen: matchMedia("(pointer: coarse)").matches,
      installs_empty: installsEmpty(),
      entropy: [...crypto.getRandomValues(new Uint32Array(2))],
      utc_offset_seconds: Math.round(-60 * new Date().getTimezoneOffset()),
    };
    return new Host(new Session(JSON.stringify(surroundings), JSON.stringify(stored)));
  }

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Tells the game something. The screen follows by the next frame.
   * @param {GameEvent} event */
  send(event) {
    this.#tell(event);
    this.#drawSoon();
  }

  /** Tells the game what the player did, and shows the result at once.
   * @param {GameEvent} event */
  act(event) {
    this.#tell(event);
    this.#draw();
  }

  /** One file opens as a game. Several are stored, and a page says what became of them.
   * @param {Chosen[]} chosen */
  async import(chosen) {
    const count = chosen.length;
    if (count > importFiles()) return this.send({ Failed: this.screen.words.tooManyFiles });
    const dated = chosen.map(({ path, file }) => [path, Math.floor(file.lastModified)]);
    /** @type {[number, number][]} */
    const order = JSON.parse(importOrder(JSON.stringify(dated), Date.now()));
    for (const [index, [which, date]] of order.entries()) {
      const { path, file } = chosen[which];
      const { text, isWhole } = await read(file);
      const place = { index, count, name: path, date, is_in_folder: path.includes("/") };
      this.#session.importFile(JSON.stringify(place), text, isWhole);
      this.#settle();
      this.#drawSoon();
    }
  }

  /** @param {GameEvent} event */
  #tell(event) {
    this.#session.update(JSON.stringify(event));
    this.#settle();
  }

  #settle() {
    for (const effect of JSON.parse(this.#session.takeEffects())) this.#carryOut(effect);
    clearTimeout(this.#alarm);
    const delay = this.#session.wakeIn();
    if (delay !== undefined) this.#alarm = setTimeout(() => this.send("Wake"), delay);
    this.#followLanguage();
  }

  async #followLanguage() {
    const tag = this.#session.missingLanguage();
    if (tag === this.#fetchedLanguage) return;
    this.#fetchedLanguage = tag;
    if (!tag) return;
    const isLoaded = await fetchWords(tag);
    if (isLoaded || tag === this.#fetchedLanguage) this.send({ LanguageLoaded: isLoaded });
  }

  #drawSoon() {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.#draw();
    });
  }

  #draw() {
    const json = this.#session.frame();
    if (json === undefined) return;
    /** @type {Frame} */
    const frame = JSON.parse(json);
    this.screen.draw(frame);
    this.#history.follow(frame.view.depth);
    keepBookmark(frame.view.bookmark);
  }

  /** @param {Effect} effect */
  #carryOut(effect) {
    if (effect === "Quit") return;
    if ("Store" in effect) this.#report(serve(effect.Store).then((it) => it && { Store: it }));
    else if ("PickFiles" in effect) part(effect.PickFiles.folder ? "folder" : "file").click();
    else if ("Think" in effect) this.#coach.ask(effect.Think);
    else if ("Copy" in effect) this.#report(share(effect.Copy, this.screen.words));
    else if ("Export" in effect) this.#report(download(effect.Export.name, effect.Export.text));
    // No sound device means silence.
    else play(effect.Play.cue, effect.Play.volume).catch(() => {});
  }

  /** @param {Promise<GameEvent | null>} outcome */
  async #report(outcome) {
    const event = await outcome.catch((error) => ({ Failed: cause(error) }));
    if (event) this.send(event);
  }
}

/**
 * @param {StoreRequest} request
 * @returns {Promise<StoreReply | null>}
 */
async function serve(request) {
  /** @param {unknown} error */
  const failed = (error) => ({ Failed: cause(error) });
  if ("Read" in request) {
    return { Read: { key: request.Read, value: await settled(store.read(request.Read)) } };
  }
  if ("Append" in request) {
    const outcome = await store.append(request.Append).catch(failed);
    return { Appended: { stamp: request.Append.stamp, outcome } };
  }
  if ("Merge" in request) return { Merged: await store.merge(request.Merge).catch(failed) };
  if ("Delete" in request) {
    const failure = await store.deleteGame(request.Delete).then(() => null, cause);
    return { Deleted: { id: request.Delete, failure } };
  }
  if ("SaveNote" in request) return store.saveNote(request.SaveNote).then(() => null, failed);
  return store.saveSettings(request.SaveSettings).then(() => null, failed);
}

/**
 * The store's answer, as Rust's `Result`.
 * @template T
 * @param {Promise<T>} answer
 * @param {string} [locale]
 */
function settled(answer, locale) {
  return answer.then(
    (value) => ({ Ok: value }),
    (error) => ({ Err: cause(error, locale) }),
  );
}

/**
 * @param {unknown} error from the store
 * @param {string} locale
 */
function cause(error, locale = document.documentElement.lang) {
  return storageCause(String(Object(error).name), locale);
}

/**
 * Of a file that is past the limit for its kind, only the start is read. An unreadable one has no text.
 * @param {Blob} file
 * @returns {Promise<{ text?: string, isWhole: boolean }>}
 */
async function read(file) {
  try {
    const start = await readText(file.slice(0, importBytes("")), "utf-8");
    const isWhole = file.size <= importBytes(start);
    return { text: isWhole ? await readText(file, importEncoding(start)) : start, isWhole };
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return { isWhole: false };
  }
}

/**
 * Unlike `Blob.text`, a FileReader reads the UTF-16 that Notepad may write.
 * @param {Blob} file
 * @param {string} encoding which a byte order mark overrules
 * @returns {Promise<string>}
 */
function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<GameEvent>}
 */
async function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { Exported: { Ok: name } };
}

/**
 * Copies `text`, and on a phone also offers it to other apps.
 * @param {string} text
 * @param {Words} words
 * @returns {Promise<GameEvent>}
 */
async function share(text, words) {
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
  const offers = matchMedia("(pointer: coarse)").matches && "share" in navigator;
  if (offers) navigator.share({ text }).catch(() => {});
  const isCopied = await copying.then(
    () => true,
    () => false,
  );
  if (!isCopied && !offers) prompt(words.copy, text);
  return { Copied: { text, is_on_clipboard: isCopied } };
}

/** An app on an iPhone's or iPad's Home Screen shares no storage with the browser that added it. */
function installsEmpty() {
  const isApple = "standalone" in navigator || /iPhone|iPad/.test(navigator.userAgent);
  return isApple && !matchMedia("(display-mode: standalone)").matches;
}
