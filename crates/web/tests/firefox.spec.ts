// A short pass in Firefox. Playwright drives only its own build of that, so Puppeteer drives this.

import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import puppeteer, { type ElementHandle, type Page } from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { circling, Desktop, type State } from "./support/desktop";
import { KEYS, stateOnPage } from "./support/player";
import { Site } from "./support/site.js";

const test = base.extend<{ firefox: { page: Page; site: Site; desktop: Desktop } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  firefox: async ({}, use, info) => {
    const site = await Site.serve();
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath(),
      defaultViewport: { width: 1280, height: 720 },
      timeout: 0,
      // The site has no name, and Firefox's own services are not to be reached.
      extraPrefsFirefox: { "network.dns.disabled": true, "intl.accept_languages": "en" },
    });
    const [page, faults] = [await browser.newPage(), [] as unknown[]];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error));
    await use({ page, site, desktop: new Desktop(info.outputPath("home")) });
    await page.screenshot({ path: info.outputPath("firefox.png") });
    await browser.close();
    site.close();
    expect(faults).toEqual([]);
  },
});

async function expectState(page: Page, { board, score, moves }: State): Promise<void> {
  await expect.poll(() => page.evaluate(stateOnPage)).toEqual({ board, score, moves });
}

async function expectText(page: Page, selector: string, text: RegExp): Promise<void> {
  await expect.poll(() => page.$eval(selector, (element) => element.textContent)).toMatch(text);
}

test("Firefox plays by keys and drags, and goes on offline", async ({ firefox }) => {
  const { page, site, desktop } = firefox;
  const after = (moves: number): State => desktop.play({ size: "5", seed: "abc" }, circling(moves));
  await page.goto(`${site.url}?size=5&seed=abc`);
  await expectState(page, after(0));
  for (const way of circling(20)) await page.keyboard.press(KEYS[way]);
  await expectState(page, after(20));

  await page.hover("[role=grid]");
  await page.mouse.down();
  await page.mouse.move(10, 360, { steps: 5 });
  await page.mouse.up();
  await expectState(page, after(21));

  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.isDown = true;
  await page.reload();
  await expectState(page, after(21));
});

test("Firefox reviews an imported game, and drills it", async ({ firefox }, info) => {
  const { page, site, desktop } = firefox;
  const lost = desktop.play({ seed: "abc" }, circling(2000));
  writeFileSync(info.outputPath("game.txt"), lost.record);
  await page.goto(site.url);
  await page.waitForSelector("[role=grid]", { visible: true });
  const picker = (await page.$("#file")) as ElementHandle<HTMLInputElement>;
  await picker.uploadFile(info.outputPath("game.txt"));
  await expectState(page, lost);

  await page.locator(".banner ::-p-text(Review)").click();
  await expectText(page, "#page", /Accuracy\d+/);
  await page.keyboard.press("Enter");
  await expectText(page, "#side", /was better/);
  expect(await (await page.$("#side h3"))?.isIntersectingViewport({ threshold: 1 })).toBe(true);
  await page.keyboard.press("x");
  await expectText(page, "#side", /Find a good move/);
});
