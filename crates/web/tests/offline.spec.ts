import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { circling } from "./support/desktop";
import { test } from "./support/player";
import type { Site } from "./support/site.js";

/** Renames the release as a build would, and marks its page. */
function publish(site: Site, name: string): void {
  const rename = (text: string): string => text.replace(/release-[0-9a-z]+/g, `release-${name}`);
  const retitle = (text: string): string => text.replace(/<title>.*</, `<title>${name}<`);
  site.files = new Map(
    [...site.files].map(([path, bytes]) => {
      const namesRelease = path === "index.html" || path.endsWith("-worker.js");
      return [rename(path), namesRelease ? Buffer.from(retitle(rename(String(bytes)))) : bytes];
    }),
  );
}

// Russian has the largest catalog.
for (const locale of ["en-GB", "ru-RU"]) {
  test.describe(() => {
    test.use({ locale });
    test(`a first visit in ${locale} downloads at most 500 KB gzipped`, async ({
      player,
      site,
    }) => {
      await player.open();
      await player.readyForOffline();
      const sizes = site.sent.map((path) => gzipSync(site.files.get(path) ?? "").length);
      const bytes = sizes.reduce((sum, size) => sum + size);
      console.log(`${bytes} bytes gzipped, in ${sizes.length} requests`);
      expect(bytes).toBeLessThanOrEqual(500_000);
    });
  });
}

test("after one visit it plays offline, links too @both", async ({ player, site, desktop }) => {
  await player.open();
  await player.readyForOffline();
  site.isDown = true;
  const later = await player.inNewTab("index.html?size=5&seed=abc");
  await later.move(circling(8));
  await later.reload();
  await later.expectState(desktop.play({ size: "5", seed: "abc" }, circling(8)));
  await later.choose("Hint");
  await expect(later.page.locator("#side")).toContainText("The best move is");
});

test("a new release is offered, keeps the game and replaces the old", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.readyForOffline();
  await player.move(circling(8));
  const game = await player.state();
  for (const name of ["second", "third"]) {
    publish(site, name);
    await player.reload();
    await expect(player.button(/new version/)).toBeVisible();
    await player.choose("Hint");
    await expect(page.locator("#side")).toContainText("The best move is");
    await player.choose(/new version/);
    await expect(page).toHaveTitle(name);
    await player.expectState(game);
    await expect(player.button(/new version/)).toBeHidden();
  }
  const kept = await page.evaluate(() => caches.keys());
  const releases = kept.flatMap((name) => name.match(/release-.*/) ?? []);
  expect(releases).toEqual(["release-second", "release-third"]);
});

test("a release that arrives while the page is starting is offered", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.readyForOffline();
  await expect(player.button(/new version/)).toBeHidden();
  publish(site, "second");
  // The game's code is held back until the new release has taken over.
  await page.addInitScript(() => {
    const workers = navigator.serviceWorker;
    const takenOver = new Promise((resolve) =>
      workers.addEventListener("controllerchange", resolve),
    );
    workers.ready.then((registration) => registration.update());
    const fetchNow = window.fetch;
    window.fetch = (...request) => takenOver.then(() => fetchNow(...request));
  });
  await player.reload();
  await expect(player.button(/new version/)).toBeVisible();
});

test("it can be installed as an app", async ({ playwright, launchOptions, site }, info) => {
  // A private window, which the other tests use, never installs.
  const profile = info.outputPath("profile");
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole("grid").waitFor();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  const { manifest } = await browser.send("Page.getAppManifest");
  await context.close();
  expect(installabilityErrors).toEqual([]);
  expect(manifest.startUrl).toBe(site.url);
});
