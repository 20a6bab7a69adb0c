// How soon the review page opens on a finished batch, how it scrolls, and how fast the keys go.
// usage: node tests/page/bench.js SQUARECROP ARGUMENT...     It changes 50 of the batch's squares.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../web/tests/support/browsers.js";
import { startReview } from "./program.js";

const [program, ...options] = process.argv.slice(2);
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
let start = performance.now();
/** @param {string} what @returns {void} */
const report = (what) => console.log(`${what}: ${Math.round(performance.now() - start)} ms`);

const review = await startReview(program, options);
report("the address is printed");
await page.goto(review.address);
await page.waitForFunction(() => {
  const first = [...document.querySelectorAll(".card img")].slice(0, 18);
  return first.length > 0 && first.every((image) => image.naturalWidth > 0);
});
report(`the first screen of ${await page.locator(".card").count()} is drawn`);

const frames = await page.evaluate(async () => {
  const times = [];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 300; frame++) {
    scrollBy(0, 40);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times.sort((a, b) => a - b);
});
console.log(
  `a frame, scrolling: ${frames[150].toFixed(1)} ms, and ${frames[285].toFixed(1)} at 95%`,
);

start = performance.now();
await page.locator("#others .card button").first().click();
for (let photo = 0; photo < 50; photo++) {
  await page.locator("#stage:not(.loading)").waitFor();
  for (const key of ["+", "ArrowLeft", "n"]) await page.keyboard.press(key);
  await page.locator("#position", { hasText: new RegExp(`^${photo + 2} of`) }).waitFor();
}
await page.keyboard.press("Escape");
await page.locator("#done").click();
await review.exit;
report("50 photos are shown, mended and written");
await browser.close();
