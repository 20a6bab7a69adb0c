import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { circling } from "./support/desktop";
import { type Player, test } from "./support/player";

/** The scores in the list of past games, lowest first. */
async function listedScores(player: Player, count: number): Promise<number[]> {
  await player.choose("Menu", "Past games");
  const values = player.page.locator(".rows .label");
  await expect(values).toHaveCount(count);
  const scores = (await values.allTextContents()).map((text) => Number.parseInt(text, 10));
  return scores.sort((a, b) => a - b);
}

/** Raises the version of the database, as a later release would. */
function upgrade(page: Page, version: number): Promise<void> {
  return page.evaluate(async (version) => {
    const request = indexedDB.open("twenty48", version);
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, version);
}

test("a reload keeps the game and its undos @both", async ({ player, desktop }) => {
  await player.open("?seed=abc");
  await player.move(circling(12));
  await player.reload();
  await player.expectState(desktop.play({ seed: "abc" }, circling(12)));
  await player.choose("Undo");
  await player.expectState(desktop.play({ seed: "abc" }, circling(11)));
});

test("a reload in the same instant as a burst of keys loses none", async ({ player, desktop }) => {
  await player.open("?size=6&seed=abc");
  await player.rush(circling(300), "./");
  await player.expectState(desktop.play({ size: "6", seed: "abc" }, circling(300)));
  await player.stored();
});

test("a killed tab loses nothing", async ({ context, page, player, desktop }) => {
  await player.open("?seed=abc");
  await player.move(circling(20));
  const browser = await context.newCDPSession(page);
  const crashing = page.waitForEvent("crash");
  browser.send("Page.crash").catch(() => {});
  await crashing;
  await (await player.inNewTab()).expectState(desktop.play({ seed: "abc" }, circling(20)));
});

test("two tabs on one game both keep their moves", async ({ player, desktop }) => {
  await player.open("?seed=abc");
  await player.move(circling(8));
  await player.stored();
  const other = await player.inNewTab();
  await player.move(circling(20));
  await player.stored();
  await other.move(["down"]);
  await expect(other.notice).toContainText("Both are kept");
  await other.move(circling(4));
  await other.stored();

  const mine = desktop.play({ seed: "abc" }, circling(28));
  const theirs = desktop.play({ seed: "abc" }, [...circling(8), "down", ...circling(4)]);
  await player.reload();
  await other.reload();
  await player.expectState(mine);
  await other.expectState(theirs);
  expect(await listedScores(player, 2)).toEqual([theirs.score, mine.score]);
});

test("a past game can be resumed, and counts in the statistics @both", async ({ page, player }) => {
  await player.open("?size=5&seed=abc");
  await player.move(circling(12));
  const left = await player.state();
  await player.open("?size=4&seed=abc");
  await player.move(circling(4));
  await player.choose("Menu", "Statistics");
  await expect(page.locator(".figures div").first()).toHaveText("Games2");
  await player.choose("Back", "Past games", /5x5/, "Resume");
  await player.expectState(left);
});

test("refused storage says so, and the game still plays", async ({ page, player, desktop }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await player.open("?seed=abc");
  await expect(player.alert).toContainText("Not saving: the browser refuses");
  await player.move(circling(8));
  await player.expectState(desktop.play({ seed: "abc" }, circling(8)));
  expect(await player.export()).toContain("\nend ");
});

test("full storage says so, and catches up once there is room", async ({
  page,
  player,
  desktop,
}) => {
  await player.open("?seed=abc");
  await player.move(circling(4));
  await player.stored();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value: unknown, key?: IDBValidKey): IDBRequest {
      if (this.name === "lines" && location.hash) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
    location.hash = "full";
  });
  await player.move(circling(4));
  await expect(player.alert).toContainText("Not saving: the browser's storage is full");
  await player.stored();
  await page.evaluate(() => history.replaceState(null, "", location.pathname));
  await player.move(circling(4));
  await expect(player.alert).toBeEmpty();
  await player.reload();
  await player.expectState(desktop.play({ seed: "abc" }, circling(12)));
});

test("a newer release's storage is not written to", async ({ context, page, player }) => {
  await player.open("?seed=abc");
  await player.move(circling(4));
  await player.stored();
  await upgrade(page, 1000);
  const database = async (): Promise<unknown> =>
    Reflect.get((await context.storageState({ indexedDB: true })).origins[0], "indexedDB");
  const before = await database();
  expect(JSON.stringify(before)).toContain("twenty48 record");
  await player.move(circling(4));
  await expect(player.alert).toContainText("Not saving: a newer version");
  await player.reload();
  await expect(player.alert).toContainText("Not saving: a newer version");
  await player.move(circling(4));
  expect(await database()).toEqual(before);
});

test("a second tab keeps the first one's settings, and exports its moves", async ({
  page,
  player,
}) => {
  await player.open("?seed=abc");
  await player.move(circling(4));
  await player.stored();
  const other = await player.inNewTab();
  await player.choose("Menu", "Settings", "Theme: next", "Back", "Back");
  await player.move(circling(8));
  await player.stored();
  await other.page.keyboard.press("m");
  expect(await other.export()).toBe(await player.export());
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a past game is deleted once that is confirmed @both", async ({ player }) => {
  for (const size of ["5", "3"]) {
    await player.open(`?size=${size}&seed=abc`);
    await player.move(circling(8));
  }
  const kept = await player.state();
  await player.choose("Menu", "Past games", /5x5/, "Delete", "Delete for good");
  await expect(player.notice).toContainText("deleted");
  await player.reload();
  expect(await listedScores(player, 1)).toEqual([kept.score]);
});

test("storage that is cleared during play gets the game again", async ({
  page,
  player,
  desktop,
}) => {
  await player.open("?seed=abc");
  await player.move(circling(4));
  await player.stored();
  await page.evaluate(async () => {
    const request = indexedDB.deleteDatabase("twenty48");
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });
  await player.move(circling(1));
  await expect(player.notice).toContainText("saved again");
  await player.reload();
  await player.expectState(desktop.play({ seed: "abc" }, circling(5)));
});

test("leaving with unsaved moves is asked about, and the warning exports them", async ({
  page,
  player,
}) => {
  await player.open("?seed=abc");
  await upgrade(page, 1000);
  await player.move(circling(4));
  const downloading = page.waitForEvent("download");
  await player.alert.getByRole("button", { name: "Export" }).click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain("\nend 4\n");
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe("beforeunload");
  await (await asking).accept();
});

test("an upgrade that an old tab blocks does not hang the start", async ({
  page,
  player,
  site,
}) => {
  const old = await page.context().newPage();
  await old.goto(`${site.url}icon.svg`);
  await old.evaluate(async () => {
    const request = indexedDB.open("twenty48", 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games", {
        keyPath: "number",
        autoIncrement: true,
      });
      games.createIndex("id", "id", { unique: true });
      for (const name of ["lines", "state"]) request.result.createObjectStore(name);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    Object.assign(window, { database: request.result });
  });
  await player.open("?seed=abc");
  await expect(player.alert).toContainText("another tab is holding the storage");
  await player.move(circling(4));
  await old.close();
  await expect(async () => {
    await player.move(circling(4));
    await expect(player.alert).toBeEmpty({ timeout: 500 });
  }).toPass();
  const state = await player.state();
  await player.reload();
  await player.expectState(state);
});
