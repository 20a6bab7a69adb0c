import { expect } from "@playwright/test";
import { test } from "./support/player";

for (const [from, to] of [
  ["index.html", ""],
  ["", "index.html"],
]) {
  test(`a host that redirects /${from} to /${to} is played again, offline too`, async ({
    page,
    player,
    site,
  }) => {
    site.redirects.set(from, to);
    await player.open();
    await player.readyForOffline();
    site.isDown = true;
    for (const path of [from, to]) await player.open(path);
    await expect(page.getByRole("gridcell")).toHaveCount(16);
  });
}

test("a browser that is too old is told so, and a new one is not", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await expect(page.locator("#too-old")).toHaveCount(0);
  await page.addInitScript(() => {
    CSS.supports = () => false;
    Object.defineProperty(navigator, "language", { value: "zh-CN" });
  });
  await page.goto(site.url);
  await expect(page.locator("#too-old")).toContainText(/太旧.*Safari 16\.4/);
});

test("a huge file that is no game is refused for its size", async ({ page, player }) => {
  await player.open();
  const buffer = Buffer.alloc(3 << 20, 0xff);
  await page.locator("#file").setInputFiles({ name: "junk", mimeType: "text/plain", buffer });
  await expect(player.notice).toContainText("any other file 1 MiB");
});
