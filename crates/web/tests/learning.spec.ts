// A newcomer's way on a phone: the lessons, the coach's warnings, a win, a loss and its review.

import { expect, type Locator } from "@playwright/test";
import { circling } from "./support/desktop";
import { type Player, test } from "./support/player";

test.use({ viewport: { width: 390, height: 720 } });

const LOCKED_ROW = "?board=0,0,0,0/0,0,0,0/64,16,0,0/1024,512,128,64";

/** Whether all of it is on the screen, and clear of the buttons at the foot. */
async function expectInView(player: Player, target: Locator): Promise<void> {
  await expect(target).toBeInViewport({ ratio: 1 });
  const [box, foot] = await Promise.all(
    [target, player.page.locator("#toolbar")].map((it) => it.boundingBox()),
  );
  expect((box?.y ?? 0) + (box?.height ?? 0)).toBeLessThanOrEqual(foot?.y ?? 0);
}

async function expectBannerBelowBoard(player: Player): Promise<void> {
  const banner = player.page.locator(".banner");
  await expectInView(player, banner);
  const [board, news] = await Promise.all([player.grid, banner].map((it) => it.boundingBox()));
  expect(news?.y).toBeGreaterThanOrEqual((board?.y ?? 0) + (board?.height ?? 0));
}

test("a lesson is played to its end by swipes and the hint's arrow @phone", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.choose("Learn to play", "Merging");
  await player.reload();
  const banner = page.locator(".banner");
  for (const way of ["left", "down", "right"] as const) {
    await player.swipe(way);
    await expect(banner).toContainText("Correct!");
    await player.choose("Next");
  }
  await expect(page.locator("#side")).toContainText("make 32");
  while (!(await banner.isVisible())) {
    await page.keyboard.press("i");
    await page.locator("button.pointer").tap();
  }
  await expect(banner).toContainText("Lesson done!");
  await expect(async () => {
    await page.goto(`${site.url}?learn`);
    await expect(player.button("Merging Done")).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("a warning holds a blunder back until it is confirmed @phone", async ({ page, player }) => {
  await player.open(LOCKED_ROW);
  await player.choose("Menu", "Settings", "Blunder warnings: next", "Back", "Back");
  await player.swipe("up");
  await expect(page.locator(".banner")).toContainText("pulls the 1024 out of its corner");
  await expectBannerBelowBoard(player);
  expect((await player.state()).moves).toBe(0);
  await player.choose("Move anyway");
  expect((await player.state()).moves).toBe(1);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a win keeps its tile in view, with motion at ${reducedMotion} @phone`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.open("?board=0,0,0,0/0,0,0,0/0,0,0,0/1024,1024,0,0");
    const pieces = await page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      return document.querySelectorAll("#confetti *").length;
    });
    expect(pieces > 0).toBe(reducedMotion !== "reduce");
    await expectBannerBelowBoard(player);
    await expect(page.locator(".tile.marked")).toHaveText("2048");
    await expect(page.locator("#confetti")).toBeEmpty();
  });
}

test("a loss leaves the board clear, and its review needs no scrolling @phone", async ({
  page,
  player,
}) => {
  await player.open("?seed=abc");
  await player.rush(circling(1000));
  await expectBannerBelowBoard(player);
  await player.choose("Review");
  const parts = [
    page.locator("#page").getByText(/The game turned on move/),
    page.getByRole("slider"),
    player.button(/^Move \d+: /).first(),
    page.locator("#page .figures"),
    page.getByText(/^To work on/),
    player.button(/^Lesson: /),
  ];
  for (const part of parts) await expectInView(player, part);
  await player.choose(/^See move/);
  await expectInView(player, page.getByRole("slider"));
  await expectInView(player, page.locator("#side .diagrams"));
  await expect(player.button("Try again")).toBeInViewport({ ratio: 1 });
});

test("numbers on 16x16 are shortened, and read out whole @phone", async ({ page, player }) => {
  const row = (first: string): string => [first, ...Array(15).fill("0")].join(",");
  await player.open(`?board=${["16384", "128", ...Array(14).fill("0")].map(row).join("/")}`);
  await expect(page.getByRole("gridcell", { name: "16384" })).toHaveText("16k");
  for (const text of ["16k", "128"]) {
    const size = await player.grid.getByText(text).evaluate((it) => getComputedStyle(it).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(9.5);
  }
});
