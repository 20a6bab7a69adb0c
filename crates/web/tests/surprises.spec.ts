// What a hasty hand or the browser does, which must not do something that was not meant.

import { expect, type Page } from "@playwright/test";
import { circling } from "./support/desktop";
import { middle, test } from "./support/player";

const title = (page: Page) => page.locator("#page-title");

test("a double tap on Back or Start leaves the game unassisted @phone", async ({
  page,
  player,
}) => {
  // With the page's clock stopped, a slow machine cannot stretch the two taps apart.
  await page.clock.install();
  await player.open("?seed=abc");
  await player.move(circling(6));
  for (const [path, name] of [
    [["Menu"], "Back"],
    [["Menu", /size and mode/, /^Classic/, /^Another size/], "Start"],
  ] as const) {
    await player.choose(...path);
    const box = await player.button(name).boundingBox();
    await page.clock.pauseAt(Date.now() + (name === "Back" ? 1e6 : 2e6));
    const [x, y] = [(box?.x ?? 0) + 80, (box?.y ?? 0) + 20];
    await page.touchscreen.tap(x, y);
    await expect(player.grid).toBeVisible();
    await page.touchscreen.tap(x, y);
    await page.clock.resume();
    await expect(page.locator("#side .how")).toBeAttached();
    expect(await player.export()).not.toMatch(/undo|hint|autoplay/);
  }
});

test("a pinch plays no move @phone", async ({ player, desktop }) => {
  await player.open("?seed=abc");
  const { x, y } = await middle(player.grid);
  const apart = (half: number) => [-half, half].map((offset) => ({ x: x + offset, y }));
  await player.touch(...[20, 40, 70, 110].map(apart));
  await player.swipe("down");
  await player.expectState(desktop.play({ seed: "abc" }, ["down"]));
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 480 } });

  test("a hint that is cut off scrolls, and plays no move @phone", async ({ page, player }) => {
    await player.open("?board=4,2,0,0/8,0,2,0/64,0,0,0/8,128,256,1024");
    await player.choose("Hint");
    const side = page.locator("#side.goes-on:has(.bars)");
    await player.swipe("up", side, 60);
    await expect.poll(() => page.evaluate("side.scrollTop")).toBeGreaterThan(0);
    expect((await player.state()).moves).toBe(0);
  });

  test("scrolling over the graph does not seek, and a drag along it does @phone", async ({
    page,
    player,
  }) => {
    await player.open("?size=5&seed=abc");
    await player.move(circling(20));
    await player.choose("Menu", "This game", "Replay this game");
    const graph = page.getByRole("slider");
    await player.swipe("up", graph, 40);
    await player.swipe("down", player.grid, 40);
    await expect.poll(() => page.evaluate("side.scrollTop")).toBeGreaterThan(0);
    await expect(graph).toHaveAttribute("aria-valuenow", "0");
    await graph.scrollIntoViewIfNeeded();
    await player.swipe("right", graph, 155);
    await expect(graph).toHaveAttribute("aria-valuenow", "100");
  });

  test("swipes below the board go on moving when a sprint's splits fill the room @phone", async ({
    page,
    player,
  }) => {
    await player.open("?mode=sprint&seed=abc");
    await player.rush(circling(80));
    expect(await page.locator("#side tbody tr").count()).toBeGreaterThan(4);
    const { moves } = await player.state();
    for (const way of circling(4)) await player.swipe(way, page.locator("#side"), 40);
    expect((await player.state()).moves).toBeGreaterThan(moves + 2);
  });

  test("a menu with more rows below says so @phone", async ({ page, player }) => {
    await player.open();
    await player.choose("Menu");
    await expect(page.locator("#page")).toHaveClass(/goes-on/);
    await expect(player.button("Help")).toBeInViewport({ ratio: 1 });
    await player.button(/^Back up/).scrollIntoViewIfNeeded();
    await expect(page.locator("#page")).not.toHaveClass(/goes-on/);
    await page.setViewportSize({ width: 568, height: 320 });
    for (const row of await page.locator(".row").all()) {
      await expect(row).toBeInViewport({ ratio: 1 });
    }
  });

  test("help names buttons and no keys @phone", async ({ page, player }) => {
    await player.open();
    await player.choose("Menu", "Help");
    await expect(page.locator("#page")).toContainText("UndoTake a move back");
    await expect(page.locator("#page")).not.toContainText(/Esc|Enter|WASD/);
  });
});

test("the browser's Back closes one screen at a time, then leaves @both", async ({
  page,
  player,
  site,
}) => {
  await player.open("?seed=abc");
  await player.move(circling(8));
  const depth = () => page.evaluate("history.state?.depth ?? 0");
  await player.choose("Menu", "Settings");
  await page.goBack();
  await expect(title(page)).toHaveText("Menu");
  await player.choose("This game", "Review this game", /^(See move|Replay)/);
  for (const name of ["Review", "This game", "Menu"]) {
    await page.goBack();
    await expect(title(page)).toHaveText(name);
  }
  await page.goBack();
  await expect(player.button("Undo")).toBeVisible();

  // Screens that are closed in other ways leave no entries to step through.
  await player.choose("Menu", /size and mode/, /^Classic/, /^4x4/);
  await expect.poll(depth).toBe(0);
  await player.choose("Menu", "Settings");
  await player.reload();
  await expect.poll(depth).toBe(0);
  await page.goBack();
  expect(page.url()).not.toContain(site.url);
});

test("a chosen dark theme is there before the game has loaded", async ({ page, player, site }) => {
  await player.open();
  await player.choose("Menu", "Settings", "Theme: next", "Back", "Back");
  await player.readyForOffline();
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await page.goto(site.url);
  await expect(page.locator("#unstarted")).toBeAttached();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(25, 23, 20)");
});

test("the instructions go once the game is under way @both", async ({ page, player }) => {
  await player.open("?seed=abc");
  await expect(page.locator("#side")).toContainText("Equal tiles join. Make 2048 to win.");
  await player.move(circling(16));
  await expect(page.locator("#side")).toHaveText("");
});
