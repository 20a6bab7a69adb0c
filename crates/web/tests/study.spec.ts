import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { circling, type Direction } from "./support/desktop";
import { middle, test } from "./support/player";

test("a lost game is drilled and analysed, and is due again next day @phone", async ({
  page,
  player,
}) => {
  await page.clock.install();
  const side = page.locator("#side");
  await player.open("?seed=abc");
  await player.rush(circling(1000));
  const lost = await player.state();
  await player.choose("Review", /^See move/);
  await expect(side.getByRole("img")).toHaveCount(2);
  const advice = await side.getByText(/moving \w+ was better/).textContent();
  const best = advice?.match(/moving (\w+)/)?.[1] as Direction;
  const { board } = await player.state();

  await player.choose("Back", "Drill these mistakes");
  await expect(side).toContainText("Find a good move");
  expect((await player.state()).board).toEqual(board);
  await player.swipe(best, player.grid, 60);
  await expect(side).toContainText("Correct!");
  await player.choose("Analyse");
  await expect(side).toContainText("Target tile");
  await player.swipe(best, player.grid, 60);
  await player.choose("Undo");
  expect((await player.state()).board).toEqual(board);

  const due = async (): Promise<number> => {
    await player.open();
    await player.expectState(lost);
    await player.choose("Menu", /^Get better/);
    await expect(player.button("Your progress")).toBeVisible();
    await player.choose(/^Drill your mistakes/);
    await expect(page.locator("main")).toContainText(/To go|no more mistakes/);
    const left = page.locator("#game.studying header dd").last();
    return (await left.count()) ? Number(await left.textContent()) : 0;
  };
  const today = await due();
  await page.clock.fastForward("24:00:00");
  expect(await due()).toBe(today + 1);
});

test("a stored review reopens without the coach", async ({ page, player, desktop }) => {
  await player.open();
  await player.import(desktop.play({ seed: "abc" }, circling(2000)).record);
  await player.choose("Review");
  const figures = await page.locator("#page .figures").textContent();
  await player.choose("Back", "Menu", "Past games", "Back", "Back");
  await player.reload();
  await player.choose("Review");
  await expect(page.locator("#page .figures")).toHaveText(figures ?? "");
  expect(page.workers()).toEqual([]);
});

test("a link opens the analysis board, where taps set tiles @phone", async ({ page, player }) => {
  await player.open("?analyse=2,2,0,0/0,0,0,0/0,0,0,0");
  for (let tap = 0; tap < 3; tap++) await page.getByRole("gridcell").nth(5).tap();
  await player.choose("Done", "Practise");
  await expect(page.locator("#side")).toContainText("Make 8 from here");
  expect((await player.state()).board[1]).toEqual([0, 4, 0, 0]);
  await expect(page.locator("#side")).toContainText("40 of 40");
});

test("a folder is imported, with its bad file named", async ({ page, player, desktop }, info) => {
  const folder = info.outputPath("history");
  mkdirSync(folder, { recursive: true });
  for (const seed of ["a", "b", "c"]) {
    writeFileSync(join(folder, seed), desktop.play({ seed }, circling(30)).record);
  }
  const { record } = desktop.play({ seed: "d" }, circling(60));
  writeFileSync(join(folder, "<b>cut"), record.slice(0, 300));
  await player.open();
  for (const figures of ["Added3Already there0Not read1", "Added0Already there3Not read1"]) {
    await player.choose("Menu", "Import a game");
    const picking = page.waitForEvent("filechooser");
    await player.choose("Choose a folder");
    await (await picking).setFiles(folder);
    await expect(page.locator("#page .figures")).toHaveText(figures);
    await expect(page.locator("#page")).toContainText(/<b>cut: .*cut off/);
    await player.stored();
    await player.reload();
  }
});

test("redo follows undo @both", async ({ player, desktop }) => {
  await player.open("?seed=abc");
  await player.move(circling(6));
  await player.choose("Undo", "Redo");
  await player.expectState(desktop.play({ seed: "abc" }, circling(6)));
});

test("the analysis position outlasts a double tap on Done, Back and a reload @phone", async ({
  page,
  player,
}) => {
  await player.open("?analyse=2,2,0,0/0,0,0,0/0,0,0,0");
  for (let tap = 0; tap < 2; tap++) await page.getByRole("gridcell").nth(5).tap();
  const { board } = await player.state();
  const done = await middle(player.button("Done"));
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(done.x, done.y);
  expect((await player.state()).board).toEqual(board);
  await expect(async () => {
    await player.reload();
    expect((await player.state()).board).toEqual(board);
  }).toPass();
  await player.choose("Back", "Menu", /^Get better/, "Analysis board");
  expect((await player.state()).board).toEqual(board);
});
