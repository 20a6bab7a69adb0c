import { expect } from "@playwright/test";
import { circling } from "./support/desktop";
import { test } from "./support/player";

test("arrow keys play the game that the desktop plays", async ({ player, desktop }) => {
  await player.open("?size=5&seed=abc");
  await player.expectState(desktop.play({ size: "5", seed: "abc" }, []));
  await player.move(circling(30));
  await player.expectState(desktop.play({ size: "5", seed: "abc" }, circling(30)));
});

test("letters go by their place, and keys with Ctrl are left alone", async ({
  page,
  player,
  desktop,
}) => {
  await player.open("?seed=abc");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: "q", code: "KeyA" });
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ы", code: "KeyS" });
  await page.keyboard.press("Shift+D");
  await page.keyboard.press("Control+ArrowUp");
  await player.expectState(desktop.play({ seed: "abc" }, ["left", "down", "right"]));
});

test("a mouse drag makes one move", async ({ player, desktop }) => {
  await player.open("?seed=abc");
  for (const way of circling(4)) await player.drag(way);
  await player.expectState(desktop.play({ seed: "abc" }, circling(4)));
});

test("swipes move, and never scroll or reload @phone", async ({ page, player, desktop, site }) => {
  await player.open("?seed=abc");
  await player.readyForOffline();
  const before = [await player.grid.boundingBox(), await page.evaluate("performance.timeOrigin")];
  for (const way of circling(4)) await player.swipe(way, player.grid, 180);
  for (const way of circling(4)) await player.swipe(way, page.locator("#side"), 60);
  await player.swipe("left", player.grid, 4);
  await player.swipe("down", page.locator("header"), 500);
  await player.expectState(desktop.play({ seed: "abc" }, [...circling(8), "down"]));
  const after = [await player.grid.boundingBox(), await page.evaluate("performance.timeOrigin")];
  expect(after).toEqual(before);
  expect(page.url()).toBe(site.url);
});

test("a swipe scrolls a long page and leaves the game alone @phone", async ({ page, player }) => {
  await player.open("?seed=abc");
  await player.choose("Menu", "Help");
  const help = page.getByRole("region", { name: "Help" });
  await player.swipe("up", help);
  await expect.poll(() => help.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  expect((await player.state()).moves).toBe(0);
});

test("undo takes a move back and marks the game @both", async ({ page, player, desktop }) => {
  await player.open("?seed=abc");
  await player.move(circling(6));
  await player.choose("Undo");
  await page.keyboard.press("Enter");
  await player.expectState(desktop.play({ seed: "abc" }, circling(5)));
  await expect(page.locator("header")).toContainText("assisted");
});

test("a win can be played on, and a lost game started anew @both", async ({ page, player }) => {
  await player.open();
  await player.import("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  await player.move(["left"]);
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await player.choose("Keep playing");
  await expect(page.getByRole("heading", { name: "You win!" })).toBeHidden();
  await player.import("8 16/0 32");
  await player.move(["left"]);
  await expect(page.getByRole("heading", { name: /Game over/ })).toBeVisible();
  await player.choose("New game");
  expect((await player.state()).board.flat().filter(Boolean)).toHaveLength(2);
});

test("the setup page starts any size and mode @both", async ({ page, player }) => {
  await player.open();
  await player.choose("Menu", /size and mode/, /^Sprint/, /^Another size/);
  await player.choose("Rows: previous", "Columns: next", "Start");
  await expect(page.locator("header")).toContainText("Sprint · 3x5");
  expect((await player.state()).board.map((row) => row.length)).toEqual([5, 5, 5]);
});

test("a blitz hides its board while paused, and ends on time", async ({ page, player }) => {
  await page.clock.install();
  await player.open("?mode=blitz&seconds=600&seed=abc");
  await player.move(circling(3));
  await player.choose("Pause");
  expect((await player.state()).board.flat().filter(Boolean)).toEqual([]);
  await page.clock.fastForward(700_000);
  await player.choose("Resume");
  await expect(page.getByRole("heading", { name: "Time is up!" })).toBeHidden();
  await page.clock.fastForward(600_000);
  await expect(page.getByRole("heading", { name: "Time is up!" })).toBeVisible();
});

test("a move is animated unless the system asks for less motion", async ({ page, player }) => {
  await player.open("?seed=abc");
  const animationsAfter = (key: string): Promise<number> =>
    page.evaluate((key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      return document.querySelector("[role=grid]")?.getAnimations({ subtree: true }).length ?? -1;
    }, key);
  expect(await animationsAfter("ArrowLeft")).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.reload();
  expect(await animationsAfter("ArrowDown")).toBe(0);
  expect((await player.state()).moves).toBe(2);
});

test("a long game reuses its animations", async ({ page, player }) => {
  await page.addInitScript(() => {
    const made = new Set();
    const { play } = Animation.prototype;
    Object.assign(window, { made });
    Animation.prototype.play = function (): void {
      made.add(this);
      play.call(this);
    };
  });
  await player.open("?size=5&seed=abc");
  await player.rush(circling(300));
  expect(await page.evaluate("made.size")).toBeGreaterThan(25);
  expect(await page.evaluate("made.size")).toBeLessThan(100);
});

test("a move makes a sound until the game is muted", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    Object.assign(window, { peaks: [] });
    AudioBufferSourceNode.prototype.start = function (): void {
      Reflect.get(window, "peaks").push(Math.max(...(this.buffer?.getChannelData(0) ?? [])));
      start.call(this);
    };
  });
  await player.open("?size=8&seed=abc");
  const peaks = (): Promise<number[]> => page.evaluate("peaks");
  await expect(async () => {
    await player.move(circling(2));
    expect((await peaks())[0]).toBeGreaterThan(0.05);
  }).toPass();
  await page.keyboard.press("m");
  await player.stored();
  const heard = await peaks();
  await player.move(circling(4));
  await player.stored();
  expect(await peaks()).toEqual(heard);
});

test("the theme follows the system until one is chosen", async ({ page, player }) => {
  await player.open();
  await expect(player.grid).toHaveCSS("background-color", "rgb(187, 173, 160)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(25, 23, 20)");
  await player.choose("Menu", "Settings", "Theme: previous", /^Language/, /^Deutsch/);
  await player.choose("Zurück", "Zurück");
  await player.move(circling(2));
  await player.stored();
  await player.reload();
  await expect(player.grid).toHaveCSS("background-color", "rgb(187, 173, 160)");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
