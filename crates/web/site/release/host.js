// The state machine, joined to the screen, the store, the AI and the speakers.

import { RemoteCoach } from "./coach.js";
import { part } from "./dom.js";
import { firstLanguage, importBytes, importFiles, Session, storageCause } from "./game.js";
import { ScreenHistory } from "./history.js";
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
      query: location.search,
      locale: navigator.language,
      is_touch_screen: matchMedia("(pointer: coarse)").matches,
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
   * @param {File[]} files */
  async import(files) {
    if (files.length > importFiles()) return this.send({ Failed: this.screen.words.tooManyFiles });
    for (const [index, file] of files.entries()) {
      const { bytes, text } = await read(file);
      if (files.length > 1)
        this.#session.importOneOfMany(index, files.length, file.name, bytes, text);
      else this.#session.importGame(bytes, text);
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
    if (await fetchWords(tag)) this.#drawSoon();
    else if (tag === this.#fetchedLanguage) this.send({ Failed: this.screen.words.noLanguage });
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
  }

  /** @param {Effect} effect */
  #carryOut(effect) {
    if (effect === "Quit") return;
    if (effect === "LoadNotes") {
      this.#report(settled(store.notes()).then((result) => ({ NotesLoaded: result })));
    } else if (effect === "LoadSummaries") {
      this.#report(settled(store.summaries()).then((result) => ({ SummariesLoaded: result })));
    } else if ("Append" in effect) this.#report(append(effect.Append));
    else if ("LoadGame" in effect) this.#report(loadGame(effect.LoadGame));
    else if ("PickFiles" in effect) part(effect.PickFiles.folder ? "folder" : "file").click();
    else if ("LoadReview" in effect) this.#report(loadReview(effect.LoadReview));
    else if ("SaveNote" in effect) this.#report(store.saveNote(effect.SaveNote).then(() => null));
    else if ("Delete" in effect) this.#report(deleteGame(effect.Delete));
    else if ("SaveSettings" in effect)
      this.#report(store.saveSettings(effect.SaveSettings).then(() => null));
    else if ("Think" in effect) this.#coach.ask(effect.Think);
    else if ("Copy" in effect) share(effect.Copy, this.screen.words);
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
 * @param {Append} append
 * @returns {Promise<GameEvent>}
 */
async function append(append) {
  const outcome = await store.append(append).catch((error) => ({ Failed: cause(error) }));
  return { Appended: { stamp: append.stamp, outcome } };
}

/**
 * @param {string} id
 * @returns {Promise<GameEvent>}
 */
async function loadGame(id) {
  return { GameLoaded: { id, game: await settled(store.game(id)) } };
}

/**
 * @param {string} id
 * @returns {Promise<GameEvent>}
 */
async function loadReview(id) {
  return { ReviewLoaded: { id, text: await store.review(id).catch(() => null) } };
}

/**
 * @param {string} id
 * @returns {Promise<GameEvent>}
 */
async function deleteGame(id) {
  const failure = await store.deleteGame(id).then(() => null, cause);
  return { Deleted: { id, failure } };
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
 * Reads no more than shows that a file is past the limit for its kind. An unreadable one has no bytes.
 * @param {Blob} file
 * @returns {Promise<{ bytes?: Uint8Array, text: string }>}
 */
async function read(file) {
  try {
    const start = await readText(file.slice(0, importBytes("")));
    const wanted = file.slice(0, importBytes(start));
    return { bytes: new Uint8Array(await wanted.arrayBuffer()), text: await readText(wanted) };
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return { text: "" };
  }
}

/**
 * Unlike `Blob.text`, a FileReader reads the UTF-16 that Notepad may write.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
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
 */
async function share(text, words) {
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
  const offers = matchMedia("(pointer: coarse)").matches && "share" in navigator;
  if (offers) navigator.share({ text }).catch(() => {});
  await copying.catch(() => offers || prompt(words.copy, text));
}
