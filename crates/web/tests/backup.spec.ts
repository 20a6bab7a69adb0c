import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { devices, expect } from "@playwright/test";
import { circling, type Desktop } from "./support/desktop";
import { type Player, test } from "./support/player";
import { ROOT } from "./support/site.js";

const FROZEN = readFileSync(join(ROOT, "tests/cli/frozen/backup-1.txt"));

const stats = (desktop: Desktop) => JSON.parse(desktop.run(["stats", "--json"]));

async function backUp(player: Player): Promise<string> {
  const downloading = player.page.waitForEvent("download");
  await player.choose("Menu", /^Back up/);
  return readFileSync(await (await downloading).path(), "utf8");
}

async function restore(player: Player, contents: string | Buffer): Promise<void> {
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  await player.grid.drop({ files: file });
}

test("a backup goes from the desktop to the page and back @both", async ({ player, desktop }) => {
  desktop.run(["import", "-"], String(FROZEN));
  desktop.run(["--plain", "--size", "5", "--seed", "abc"], "left down right up");
  await player.open();
  await restore(player, desktop.run(["export", "--all"]));
  await expect(player.notice).toContainText(`Added: ${stats(desktop).history.length}.`);
  await expect(player.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.expectState(JSON.parse(desktop.run(["show", "--json"])));

  await player.move(circling(8));
  await player.reload();
  const before = stats(desktop).history;
  const backup = await backUp(player);
  await expect(player.button(/^Back up/)).toContainText(/Last: \d{4}-/);
  expect(backup).toContain('"streak":2');
  expect(desktop.run(["import", "-"], backup)).toContain("Added: 0. Brought up to date: 1.");
  expect(stats(desktop).history.slice(1)).toEqual(before.slice(1));
  await player.choose("Back");
  await player.expectState(JSON.parse(desktop.run(["show", "--json"])));

  desktop.run(["--plain"], "left down");
  await restore(player, desktop.run(["export", "--all"]));
  await player.expectState(JSON.parse(desktop.run(["show", "--json"])));
});

test("a cut-off backup and a photo are refused with their causes", async ({ player }) => {
  await player.open();
  await restore(player, FROZEN.subarray(0, 2000));
  await expect(player.notice).toContainText("the backup is cut off");
  await restore(player, Buffer.concat([Buffer.from([0xff, 0xd8]), Buffer.alloc(2 << 20)]));
  await expect(player.notice).toContainText("this is not a saved game");
});

test("a folder's games keep their order and dates", async ({ page, player, desktop }, info) => {
  const folder = info.outputPath("games");
  mkdirSync(folder);
  const records = [10, 2].map((size) => [
    `game${size}`,
    desktop.play({ size: `${size}` }, circling(2)).record,
  ]);
  // As 2048verse's downloads are, this one is in Latin-1.
  const replay = Buffer.from("2x3-1_00000w\u00be1m", "latin1");
  for (const [name, contents] of [
    ...records,
    ["desktop.ini", "[.ShellClassInfo]"],
    ["game1", replay],
  ]) {
    writeFileSync(join(folder, String(name)), contents);
    utimesSync(
      join(folder, String(name)),
      new Date("2024-05-06T12:00"),
      new Date("2024-05-06T12:00"),
    );
  }
  await player.open();
  await page.locator("#folder").setInputFiles(folder);
  await expect(page.locator("#page")).toContainText("passed over: 1");
  await player.choose("Past games");
  await expect(page.locator(".rows .row")).toHaveText([
    /2024-05-06.*10x10/,
    /2024-05-06.*2x2/,
    /2x3/,
  ]);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 15"].userAgent });

  test("the menu says to back up before installing @phone", async ({ page, player }, info) => {
    await player.open();
    await player.move(circling(4));
    await player.choose("Menu");
    await expect(page.getByText("Back up before you add the game")).toBeInViewport();
    await page.screenshot({ path: info.outputPath("menu.png") });
  });
});
