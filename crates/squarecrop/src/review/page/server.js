// Requests to the program, and the long jobs that it runs.

/**
 * @typedef {object} Status
 * @property {number} revision
 * @property {boolean} has_home
 * @property {boolean} is_working
 * @property {string} stage
 * @property {number} done
 * @property {number | null} total
 * @property {number} arrived
 * @property {string | null} problem
 * @property {{path: string, pages: number, warnings: string[]} | null} pdf
 *
 * @typedef {{create: {sources: number[], within: number, title: string, inches: number}}
 *   | {open: number} | {update: number[]} | {remove_source: number} | {resize: number}
 *   | "pdf" | "close"} Job
 */

const TAB = 1 + Math.floor(Math.random() * 2 ** 31);

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Response>} */
export async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("squarecrop is no longer running. Start it again to go on");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @template T @param {string} path @returns {Promise<T>} */
export async function get(path) {
  return (await request(path)).json();
}

/** @template T @param {string} path @param {unknown} [body] @returns {Promise<T>} */
export async function post(path, body = null) {
  return (await request(path, { method: "POST", body: JSON.stringify(body) })).json();
}

/** Asking also tells the program that this tab is open. @returns {Promise<Status>} */
export function getStatus() {
  return get(`status/${TAB}`);
}

/** The program ends soon after its last tab has said this. @returns {void} */
export function sayGoodbye() {
  navigator.sendBeacon(`leave/${TAB}`);
}
