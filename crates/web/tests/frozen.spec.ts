// Storage that earlier releases left in players' browsers must always open.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { circling } from "./support/desktop";
import { type Player, test } from "./support/player";

const FOLDER = join(import.meta.dirname, "frozen");

/** In the order of the frozen files. A new setting goes last. */
const SETTINGS = ["Theme", "Animation", "Sound", "Volume", "Language", "Target", "Blunder"];

/** What a player finds: the settings, the game on the board, and every game's record. */
async function survey(player: Player): Promise<object> {
  const { page } = player;
  const state = await player.state();
  await player.choose("Menu", "Settings");
  const value = (label: string) => page.locator(".row", { hasText: label }).locator(".value");
  const settings = await Promise.all(SETTINGS.map((label) => value(label).textContent()));
  await player.choose("Back", "Past games");
  const records: string[] = [];
  for (const row of await page.locator(".row").all()) {
    await row.scrollIntoViewIfNeeded();
    await player.avoidDoubleTap(row);
    await row.click();
    const downloading = page.waitForEvent("download");
    await player.choose("Export");
    // Back would cancel an export that is still waiting for the store.
    records.push(readFileSync(await (await downloading).path(), "utf8"));
    await player.choose("Back");
  }
  await player.choose("Back", "Back");
  return { state, settings, records: records.sort() };
}

for (const name of readdirSync(FOLDER)) {
  test(`the storage in ${name} opens whole, and plays on`, async ({ context, player, site }) => {
    const { storage, expected } = JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
    const origin = new URL(site.url).origin;
    await context.setStorageState({ cookies: [], origins: [{ ...storage, origin }] });
    await player.open();
    const found = await survey(player);
    // Settings that a later release added are listed after the frozen ones.
    const settings = found.settings.slice(0, expected.settings.length);
    expect({ ...found, settings }).toEqual(expected);
    await player.move(circling(4));
    const played = await player.state();
    expect(played.moves).toBeGreaterThan(expected.state.moves);
    await player.reload();
    await player.expectState(played);
    await expect(player.alert).toBeEmpty();
  });
}

if (process.env.FREEZE) {
  test("freezes this release's storage", async ({ context, page, player, desktop, site }) => {
    await player.open("?size=2&seed=lost");
    await player.move(circling(40));
    await player.open("?mode=sprint&goal=16&seed=won");
    await player.move(circling(24));
    await player.open("?mode=blitz&seconds=600&size=3x5&fours=50");
    await player.move(circling(4));
    await player.open("?mode=daily");
    await player.move(circling(4));
    await player.import(
      desktop.play(
        {
          board: [
            [65536, 2, 0],
            [0, 0, 2],
          ],
        },
        circling(4),
      ).record,
    );
    await player.import(desktop.play({ seed: "abc" }, circling(2000)).record);
    await player.choose("Review", "Drill these mistakes");
    await page.getByText("Find a good move").first().waitFor();
    await player.move(circling(4));
    await player.choose("Next");
    await player.open("?size=5&seed=abc");
    await player.move(circling(12));
    await player.choose("Undo", "Hint");
    await expect(page.locator("button.pointer")).toBeVisible();
    await player.choose("Menu", "Settings", "Theme: next", "Animation: next", "Volume: previous");
    await player.choose("Target tile: next", "Back", "Back");
    await player.stored();
    // Leaves for a page with no game on it, while the last moves are still on their way.
    site.files.set("away.html", Buffer.from('<link rel="icon" href="icon.svg">'));
    await player.rush(circling(40), "away.html");
    const [{ origin: _, ...storage }] = (await context.storageState({ indexedDB: true })).origins;
    expect(storage.localStorage).not.toEqual([]);
    const next = await player.inNewTab();
    const frozen = JSON.stringify({ storage, expected: await survey(next) }, null, 1);
    writeFileSync(join(FOLDER, `${process.env.FREEZE}.json`), `${frozen}\n`, { flag: "wx" });
  });
}
