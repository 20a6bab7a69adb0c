import { expect } from "@playwright/test";
import { circling, type Desktop } from "./desktop";
import type { Player } from "./player";

/** Visits every kind of screen, by keys alone so that it works in any language. */
export async function tour(
  player: Player,
  desktop: Desktop,
  visit: (screen: string) => Promise<void>,
): Promise<void> {
  const { page } = player;
  const stop = async (screen: string, keys: string[], shows: string): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator(shows).first()).toBeVisible();
    await expect(player.grid).toBeVisible({ visible: !(await page.locator("#page").isVisible()) });
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await visit(screen);
  };
  const drop = async (text: string): Promise<void> => {
    await player.grid.drop({ data: { "text/plain": text } });
  };
  const menuRow = (row: number): string[] => [
    "Escape",
    "Home",
    ...Array(row).fill("ArrowDown"),
    "Enter",
  ];

  await player.open("?size=16&seed=abc");
  await player.move(circling(12));
  await stop("largest", [], "[role=grid]");
  await player.open("?size=3x5&seed=first");
  await player.move(circling(4));
  await player.open("?size=3x5&mode=sprint&seed=abc");
  await player.move(circling(24));
  await stop("sprint", [], "#side table");
  await stop("paused", ["p"], ".banner");
  await player.open("?seed=abc");
  await stop("first", [], ".how");
  await drop("2 4 8 0/128 64 32 16/256 512 1024 2048/131072 16384 8192 4096");
  await expect(player.grid).toContainText("131072");
  await stop("hint", ["i"], "#side .bars");
  await drop(desktop.play({ seed: "abc" }, circling(2000)).record);
  await stop("over", [], ".banner");
  await page.keyboard.press("v");
  await page.getByRole("slider").waitFor();
  await stop("replay", ["5"], "[role=slider]");
  await stop("review", ["r"], "#page .figures");
  await stop("moment", ["Enter"], "#side .diagrams");
  await stop("drill", ["x"], "#side .panel:not(:has(.plot)) h3");
  const ways = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  await stop("drill-answered", ways, "#side .diagrams");
  await stop("analysis", ["e"], "#side .bars");
  await stop("editing", ["e"], "#side .setting");
  await stop("menu", Array(6).fill("Escape"), "#page .rows");
  await stop("modes", ["ArrowDown", "ArrowDown", "Enter"], "#page small");
  await stop("sizes", ["Enter"], "#page .picture");
  await stop("rules", ["End", "Enter"], "#page .setting");
  await stop("settings", ["Escape", "Escape", ...menuRow(7)], "#page .setting");
  await stop("languages", ["Enter"], "#page .value");
  await stop("get-better", ["Escape", ...menuRow(4)], "#page .setting");
  await stop("progress", ["ArrowDown", "ArrowDown", "Enter"], "#page .figures");
  await stop("practice-list", ["Escape", "ArrowDown", "Enter"], "#page p");
  await stop("practice", ["Enter"], "#side .bars");
  await stop("lessons", ["e"], "#page .rows");
  await stop("lesson", ["End", "Enter"], "#side h3");
  await stop("lesson-missed", ["ArrowLeft"], ".banner");
  await stop("import", ["Escape", "Escape", ...menuRow(8)], "textarea");
  await stop("games", ["g"], "#page .value");
  await stop("game", ["Enter"], "#page .figures");
  await stop("delete", ["End", "Enter"], "#page [data-tone=Caution]");
  await stop("statistics", ["t"], "#page .plot");
  await stop("help", ["?"], "#page table");
  await player.open("?date=2026-03-01");
  await stop("earlier-day", [], ".banner");
  await player.rush(circling(1000));
  await stop("earlier-day-over", [], ".banner");
}
