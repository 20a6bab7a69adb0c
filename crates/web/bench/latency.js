// How soon a key is answered under four-times CPU throttling.
//
//     npm run bench [-- FOLDER]
//
// FOLDER is a copy of the original game (gabrielecirulli/2048), to measure in the same run.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/chromium.js";
import { Site } from "../tests/support/site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ handled: number, work: number, painted: number }} Sample */

const KEYS = 60;
const WAYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/**
 * Runs in the page. From the key's time stamp, `handled` ends with its listeners, and `painted` with
 * the main thread's part of the next frame. `work` is `painted` less the idle wait for that frame.
 */
function watch() {
  addEventListener("keydown", ({ timeStamp }) => {
    const handled = performance.now() - timeStamp;
    window.sample = new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const end = performance.now();
          resolve({ handled, work: handled + end - window.frameStart, painted: end - timeStamp });
        };
        port2.postMessage(null);
      });
    });
  });
  const first = () => {
    window.frameStart = performance.now();
  };
  addEventListener("keydown", () => requestAnimationFrame(first), { capture: true });
}

/**
 * @param {Page} page
 * @param {string} key
 * @returns {Promise<Sample>}
 */
async function time(page, key) {
  await page.keyboard.press(key);
  await sleep(150);
  return page.evaluate("sample");
}

/** @param {Page} page @param {number} index */
const play = (page, index) => time(page, WAYS[index % 4]);

/** The key takes over from the coach at full speed. @param {Page} page @param {number} index */
async function interruptAutoplay(page, index) {
  for (const key of index === 0 ? "++++o" : "no") await page.keyboard.press(key);
  await page.waitForFunction(
    () => Number(document.querySelectorAll("dd")[2].textContent) > 20,
    null,
    { polling: 100 },
  );
  return play(page, index);
}

/** The key steps through a game that is being reviewed. @param {Page} page @param {number} index */
async function stepInReview(page, index) {
  if (index === 0) {
    await page.evaluate((ways) => {
      for (let move = 0; move < 3000; move++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: ways[move % 4] }));
      }
    }, WAYS);
    await page.waitForFunction(() => localStorage.length === 0, null, { polling: 500, timeout: 0 });
  }
  for (;;) {
    if ((await page.locator("progress").count()) === 0) {
      for (const key of index === 0 ? ["r"] : ["Escape", "r"]) await page.keyboard.press(key);
    }
    const sample = await time(page, "ArrowLeft");
    if ((await page.locator("progress").count()) > 0) return sample;
    index++;
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {(page: Page, index: number) => Promise<Sample>} press
 */
async function measure(browser, url, press) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, locale: "en" });
  await page.goto(url);
  await page.locator(".tile").first().waitFor({ state: "attached" });
  await sleep(1000);
  await page.evaluate(watch);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  /** @type {Sample[]} */
  const samples = [];
  for (let index = 0; index < KEYS; index++) samples.push(await press(page, index));
  await page.close();
  /** @param {keyof Sample} name @param {number} share */
  const quantile = (name, share) =>
    Number(
      samples
        .map((sample) => sample[name])
        .sort((a, b) => a - b)
        [Math.floor(KEYS * share)].toFixed(1),
    );
  const names = /** @type {const} */ (["handled", "work", "painted"]);
  return Object.fromEntries(
    names.flatMap((name) => [
      [name, quantile(name, 0.5)],
      [`${name} p90`, quantile(name, 0.9)],
    ]),
  );
}

const [peerFolder] = process.argv.slice(2);
const [site, peer] = [await Site.serve(), peerFolder && (await Site.serve(peerFolder))];
const browser = await chromium.launch(chromiumOptions());
const results = {
  "4x4": await measure(browser, `${site.url}?seed=1`, play),
  "16x16": await measure(browser, `${site.url}?size=16&seed=1`, play),
  autoplay: await measure(browser, `${site.url}?seed=1`, interruptAutoplay),
  review: await measure(browser, `${site.url}?size=6&seed=1`, stepInReview),
  ...(peer && { original: await measure(browser, peer.url, play) }),
};
await browser.close();
site.close();
if (peer) peer.close();

console.log(`Milliseconds from a key, the median of ${KEYS} and the 90th percentile`);
console.table(results);
if (results.original) {
  console.log(
    `Work on 4x4, over the original's: ${(results["4x4"].work / results.original.work).toFixed(2)}`,
  );
}
