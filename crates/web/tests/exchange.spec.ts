import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { circling, type Direction } from "./support/desktop";
import { Player, test } from "./support/player";
import { ROOT } from "./support/site.js";

const golden = (name: string): string =>
  readFileSync(join(ROOT, "crates/rules/tests/golden", name), "utf8");

test("links deal the golden seeds, tile for tile", async ({ player }) => {
  const ways: Direction[] = ["up", "down", "left", "right"];
  for (const line of golden("seeds.jsonl").trim().split("\n")) {
    const { seed, size, fours, opening, tries, ...end } = JSON.parse(line);
    await player.open(`?${new URLSearchParams({ seed, size, fours })}`);
    await player.expectState({ board: opening, score: 0, moves: 0 });
    await player.rush(Array.from({ length: tries }, (_, index) => ways[index % 4]));
    await player.expectState(end);
  }
});

test("the golden record comes out as it went in", async ({ player }) => {
  await player.open();
  await player.import(golden("record-1.txt"));
  await player.reload();
  expect(await player.export()).toBe(golden("record-1.txt"));
});

test("a shared link deals a friend the same game, and resumes one's own @both", async ({
  browser,
  context,
  page,
  player,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?size=3x5&fours=50");
  const dealt = await player.state();
  await player.move(circling(10));
  await player.choose("Menu", "This game", "Share this game");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(site.url);
  const [link, mine] = [await copied(), await player.state()];
  await page.keyboard.press("n");
  const friend = new Player(await browser.newPage(), site);
  await friend.open(link.slice(site.url.length));
  await friend.expectState(dealt);
  await friend.move(circling(10));
  await friend.expectState(mine);
  await friend.page.close();

  await page.keyboard.press("ControlOrMeta+v");
  await player.expectState(mine);
});

test("a link is shown for copying when the clipboard is refused", async ({ page, player }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  let shown = "";
  page.on("dialog", (dialog) => {
    shown = dialog.defaultValue();
    return dialog.dismiss();
  });
  await player.open("?size=5");
  await page.keyboard.press("c");
  await expect.poll(() => shown).toContain("?size=5x5&seed=");
  await expect(player.notice).toContainText("To share");
});

test("a bad link gets a message, as text, and the saved game", async ({ page, player }) => {
  await player.open("?seed=abc");
  await player.move(circling(8));
  const saved = await player.state();
  for (const [query, cause] of [
    ["?size=99", "2 to 16"],
    ["?size=<b>5</b>", "<b>5</b>"],
    ["?goal=3", "not a tile"],
    [`?seed=${"a".repeat(5000)}`, "at most"],
  ]) {
    await player.open(query);
    await expect(player.notice).toContainText(cause);
    await expect(page.locator("b")).toHaveCount(0);
    await player.expectState(saved);
  }
});

test("a record exported here imports on the desktop @both", async ({ player, desktop }) => {
  await player.open("?size=3x4");
  await player.move(circling(12));
  await player.choose("Undo");
  const record = await player.export();
  desktop.run(["import", "-"], record);
  await player.expectState(JSON.parse(desktop.run(["show", "--json"])));
  expect(desktop.run(["export"])).toBe(record);
});

test("a desktop record imports here, however it was saved", async ({ player, desktop }) => {
  await player.open();
  const spellings = [
    (record: string) => record,
    (record: string) => `\ufeff${record.replaceAll("\n", "\r\n")}`,
    (record: string) => Buffer.from(`\ufeff${record}`, "utf16le"),
  ];
  for (const [seed, spell] of spellings.entries()) {
    const game = desktop.play({ seed: String(seed) }, circling(40));
    await player.import(spell(game.record));
    await player.expectState(game);
  }
});

test("a game can be typed, pasted or dropped", async ({ context, page, player }) => {
  const board = async (): Promise<number[][]> => (await player.state()).board;
  await player.open();
  await player.choose("Menu", "Import a game");
  await page.getByRole("textbox").pressSequentially("2 4\n8 -");
  await player.choose("Import this text");
  await expect.poll(board).toEqual([
    [2, 4],
    [8, 0],
  ]);

  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("16 0/0 2"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(board).toEqual([
    [16, 0],
    [0, 2],
  ]);

  await player.grid.drop({
    files: { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("0 0/64 2") },
  });
  await expect.poll(board).toEqual([
    [0, 0],
    [64, 2],
  ]);
});

test("a damaged record is refused with its place, and the game stays", async ({
  player,
  desktop,
}) => {
  await player.open("?seed=abc");
  await player.move(circling(4));
  const before = await player.state();
  await player.import(desktop.play({}, circling(20)).record.replace(/end \d+/, ""));
  await expect(player.notice).toContainText(/Not imported: .*line \d+.*cut off/);
  await player.expectState(before);
});
