// How soon a key is answered under four-times CPU throttling.
//
//     npm run bench [-- [--only NAME] [FOLDER]]
//
// FOLDER is a copy of the original game (gabrielecirulli/2048), to measure in the same run.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browsers.js";
import { Site } from "../tests/support/site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ handled: number, busy: number, painted: number, isReviewing: boolean }} Sample */

const KEYS = 30;
const WAYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/**
 * Runs in the page. From the key's time stamp, `handled` ends when its listeners have changed the
 * page, and `painted` with the main thread's part of the next frame. `busy` is `painted` less the
 * wait for that frame to begin.
 */
function watch() {
  let frameStart = 0;
  const noteStart = () => {
    frameStart = performance.now();
  };
  addEventListener("keydown", () => requestAnimationFrame(noteStart), { capture: true });
  addEventListener("keydown", ({ timeStamp }) => {
    const handled = performance.now() - timeStamp;
    const isReviewing = !!document.querySelector("progress");
    window.sample = new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const end = performance.now();
        resolve({
          handled,
          busy: handled + end - frameStart,
          painted: end - timeStamp,
          isReviewing,
        });
      };
      requestAnimationFrame(() => port2.postMessage(null));
    });
  });
}

/**
 * @param {Page} page
 * @param {string} key
 * @returns {Promise<Sample>}
 */
async function time(page, key) {
  await page.keyboard.press(key);
  await sleep(250);
  return page.evaluate("sample");
}

/** @param {Page} page @param {number} index */
const play = (page, index) => time(page, WAYS[index % 4]);

/** The key takes over from the coach. @param {Page} page @param {number} index */
async function interruptAutoplay(page, index) {
  await page.keyboard.press("o");
  await sleep(300 + 7 * index);
  return play(page, index);
}

/** @param {Page} page @param {string} keys that set the speed */
async function warmCoach(page, keys) {
  for (const key of `${keys}i`) await page.keyboard.press(key);
  await page.locator("button.pointer").waitFor();
}

/** @param {Page} page */
async function playLongGame(page) {
  await page.evaluate((ways) => {
    for (let move = 0; move < 1000; move++)
      dispatchEvent(new KeyboardEvent("keydown", { key: ways[move % 4] }));
  }, WAYS);
  await page.waitForFunction(() => localStorage.length === 0, null, { polling: 200 });
}

/** The key steps through a game while it is being reviewed.
 * @param {Page} page @param {number} index */
async function stepInReview(page, index) {
  // A stored review would open at once, so the game first gains a move.
  await play(page, index);
  await page.keyboard.press("r");
  await page.locator("#page progress").waitFor();
  // The first step leaves the summary for the board.
  await page.keyboard.press("ArrowLeft");
  await sleep(150);
  const sample = await time(page, "ArrowLeft");
  if (!sample.isReviewing) throw new Error("the review ended before the key: play a longer game");
  // Back to the review's summary, and then to the game.
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  return sample;
}

/**
 * @param {Page} page
 * @param {(page: Page, index: number) => Promise<Sample>} press
 */
async function measure(page, press) {
  await page.evaluate(watch);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  /** @type {Sample[]} */
  const samples = [];
  for (let index = 0; index < KEYS; index++) samples.push(await press(page, index));
  /** @param {"handled" | "busy" | "painted"} name */
  const spread = (name) => {
    const sorted = samples.map((sample) => sample[name]).sort((a, b) => a - b);
    return [0.5, 0.9].map((share) => sorted[Math.floor(KEYS * share)]);
  };
  return { handled: spread("handled"), busy: spread("busy"), painted: spread("painted") };
}

const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const sites = [await Site.serve(), ...(await Promise.all(positionals.map(Site.serve)))];
const [ours, original] = sites.map((site) => site.url);
const cases = [
  { name: "original", url: original, press: play },
  { name: "4x4", url: `${ours}?seed=1`, press: play },
  { name: "16x16", url: `${ours}?seed=1&size=16`, press: play },
  {
    name: "autoplay",
    url: `${ours}?seed=1`,
    press: interruptAutoplay,
    prepare: (page) => warmCoach(page, ""),
  },
  {
    name: "autoplay-flat-out",
    url: `${ours}?seed=1`,
    press: interruptAutoplay,
    prepare: (page) => warmCoach(page, "++++"),
  },
  {
    name: "review",
    url: `${ours}?seed=1&size=7&goal=65536`,
    press: stepInReview,
    prepare: playLongGame,
  },
].filter(({ name, url }) => url && (name === "original" || name.includes(values.only ?? "")));

console.log(`Milliseconds from a key: the median of ${KEYS}, then the 90th percentile`);
const browser = await chromium.launch(chromiumOptions());
let baseline = 0;
for (const { name, url, press, prepare } of cases) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, locale: "en" });
  await page.goto(url);
  await page.locator(".tile").first().waitFor({ state: "attached" });
  await prepare?.(page);
  await sleep(1000);
  const times = await measure(page, press);
  await page.close();
  if (name === "original") baseline = times.painted[0];
  const parts = Object.entries(times).map(
    ([stage, [median, high]]) => `${stage} ${median.toFixed(1)} ${high.toFixed(1)}`,
  );
  if (baseline) parts.push(`${(times.painted[0] / baseline).toFixed(2)} of the original's`);
  console.log(name.padEnd(18), parts.join(", "));
}
await browser.close();
for (const site of sites) site.close();
