import { expect, type Page } from "@playwright/test";
import { circling } from "./support/desktop";
import { test } from "./support/player";
import type { Site } from "./support/site.js";

/** Down is much worse than the other moves, so a hint shows its bars and whose they are. */
const UNEVEN = "256 128 64 32/2 4 8 16/4 8 2 2/0 0 4 8";

const networkFetches = (site: Site): number =>
  site.sent.filter((path) => path.startsWith("network-")).length;

/** WebAssembly's memory never shrinks, so its size now is its peak. */
async function peakMemory(page: Page): Promise<number> {
  const bytes = await page.workers()[0].evaluate(async () => {
    const thinker = await import(new URL("thinker.js", location.href).href);
    return (await thinker.default()).memory.buffer.byteLength;
  });
  console.log(`${bytes} bytes of memory in the worker`);
  return bytes;
}

test("a hint fetches the network, once, and not before @both", async ({ page, player, site }) => {
  await player.open();
  await player.import("0 0 0 0/2 4 8 16/4 8 16 32/8 16 32 64");
  await player.readyForOffline();
  expect([networkFetches(site), page.workers().length]).toEqual([0, 0]);
  const place = await player.grid.boundingBox();
  await player.choose("Hint");
  await expect(page.locator("#side")).toContainText("The best move is up.");
  await expect(page.locator(".pointer.up")).toBeVisible();
  await expect(player.notice).toBeEmpty();
  expect(await player.grid.boundingBox()).toEqual(place);
  await player.reload();
  await player.choose("Hint");
  await expect(page.locator("#side")).toContainText("The best move is up.");
  expect(networkFetches(site)).toBe(1);
  site.isDown = true;
  await player.reload();
  await player.choose("Hint");
  await expect(page.locator("#side")).toContainText("The best move is up.");
  await expect(player.notice).toBeEmpty();
});

for (const target of ["512", "2048", "8192"]) {
  test(`the target ${target} takes at most 1.5 MB, and gives the desktop's chances`, async ({
    page,
    player,
    site,
    desktop,
  }) => {
    const board = "4,2,0,0/8,0,2,0/16,0,0,0/8,32,64,256";
    await player.open();
    await player.readyForOffline();
    const before = site.sent.length;
    await player.open(`?analyse=${board}&target=${target}`);
    const side = page.locator("#side");
    await expect(side).toContainText(`Chance of ${target}, for a player learning`);
    const hint = JSON.parse(desktop.run(["hint", board, "--target", target, "--json"]));
    for (const [way, chance] of Object.entries<number>(hint.chances.values)) {
      const percent = Math.min(99, Math.max(1, Math.round(100 * chance)));
      await expect(side).toContainText(new RegExp(`${way}\\s*${percent}%`, "i"));
    }
    const fetched = site.sent.slice(before).filter((path) => /^network-|thinker/.test(path));
    const bytes = [...new Set(fetched)].map((path) => site.files.get(path)?.length ?? NaN);
    const total = bytes.reduce((sum, length) => sum + length);
    console.log(`${total} bytes for the coach and the target ${target}`);
    expect(total).toBeLessThanOrEqual(1.5e6);
    expect(networkFetches(site)).toBe(1);
  });
}

test("a review has the desktop's accuracy and opens at its first moment", async ({
  page,
  player,
  desktop,
}) => {
  const { record } = desktop.play({ seed: "abc" }, circling(2000));
  const review = JSON.parse(desktop.run(["review", "-", "--json"], record));
  await player.open();
  await player.import(record);
  await player.choose("Review");
  const summary = page.locator("#page");
  await expect(summary.locator("dl div").first()).toHaveText(
    `Accuracy${Math.round(review.accuracy)}`,
  );
  await expect(summary).toContainText(`The game turned on move ${review.moments[0]},`);
});

test("a hint on another size needs no network", async ({ page, player, site }) => {
  await player.open("?size=6");
  await player.choose("Hint");
  await expect(page.locator("#side")).toContainText("The best move is");
  expect(networkFetches(site)).toBe(0);
});

test("without the network a weaker coach stands in, until it can be had", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.readyForOffline();
  site.isDown = true;
  await player.choose("Hint");
  await expect(player.notice).toContainText("weaker");
  await expect(page.locator("#side")).toContainText("The best move is");
  site.isDown = false;
  await page.clock.install();
  await page.clock.fastForward(3_600_000);
  await player.choose("Hint");
  await expect.poll(() => networkFetches(site)).toBe(1);
});

for (const fault of ["stalls", "is damaged"]) {
  test(`a network that ${fault} is not kept, and is tried again`, async ({
    page,
    player,
    site,
  }) => {
    await player.open();
    await player.import(UNEVEN);
    await player.readyForOffline();
    const whole = new Map(site.files);
    site.stallsNetworks = fault === "stalls";
    for (const [path, bytes] of whole) {
      if (path.startsWith("network-")) site.files.set(path, bytes.subarray(0, -1));
    }
    await player.choose("Hint");
    await expect(page.locator("#side")).toContainText("A rough guide", { timeout: 30_000 });
    site.stallsNetworks = false;
    site.files = whole;
    await page.clock.install();
    await page.clock.fastForward(3_600_000);
    await player.choose("Hint");
    await expect(page.locator("#side")).toContainText("for a player learning");
    expect(networkFetches(site)).toBe(2);
  });
}

for (const [size, network] of [
  ["3", "3x3"],
  ["4x3", "3x4"],
  ["5", "5x5"],
]) {
  test(`advice on ${size} fetches the ${network} network alone`, async ({ page, player, site }) => {
    await player.open(`?size=${size}`);
    await player.choose("Menu", "This game", "Analyse this position");
    // Games on 3x3 are too short for its network to have measured chances.
    const advice = size === "3" ? /rough guide/ : /Chance of \d+, if the coach plays on.*\d+%/;
    await expect(page.locator("#side")).toContainText(advice);
    const fetched = site.sent.filter((path) => path.startsWith("network-"));
    expect(fetched.map((path) => path.split("-")[1])).toEqual([network]);
  });
}

test("the endgame table is fetched once a game gets there", async ({ page, player, site }) => {
  const fetched = () =>
    site.sent.filter((path) => path.startsWith("network-")).map((path) => path.split("-")[1]);
  await player.open();
  await player.import("4096 8192 16384 128/2048 1024 256 32/2 4 8 16/0 2 2 4");
  await player.choose("Hint");
  await expect(page.locator("#side")).toContainText("The best move is");
  expect(fetched()).toEqual(["4x4", "endgame"]);
  await expect(page.locator("#side")).toContainText(/Chance of 32768, .* table/);
  expect(await peakMemory(page)).toBeLessThanOrEqual(150e6);
});

test("2x4 is solved, with progress, within 150 MB", async ({ page, player, site }) => {
  await player.open();
  await player.import("4 16 16 2/2 32 128 256");
  await player.choose("Hint");
  const side = page.locator("#side");
  await expect(side).toContainText("Working out this board");
  await expect(side).toContainText("Exact", { timeout: 100_000 });
  await expect(side).toContainText("-27.2%");
  expect(await peakMemory(page)).toBeLessThanOrEqual(150e6);
  expect(networkFetches(site)).toBe(0);
});

test("autoplay makes a 512 within 64 MB, and a key takes over", async ({ page, player }) => {
  await player.open("?seed=abc");
  await player.choose("Autoplay", "Faster", "Faster", "Faster", "Faster");
  const top = async (): Promise<number> => Math.max(...(await player.state()).board.flat());
  await expect.poll(top, { timeout: 200_000 }).toBeGreaterThanOrEqual(512);
  await player.move(["left"]);
  await expect(player.button("Autoplay")).toBeVisible();
  const stopped = await player.state();
  expect(await peakMemory(page)).toBeLessThanOrEqual(64e6);
  await player.reload();
  await player.expectState(stopped);
});

test("a lost game is reviewed, and can be tried again @both", async ({ page, player, desktop }) => {
  const lost = desktop.play({ seed: "abc" }, circling(2000));
  await player.open();
  await player.import(lost.record);
  await player.choose("Review");
  await expect(page.locator("#page dl div").first()).toHaveText(/^Accuracy\d+$/);
  await player.choose(/^Move \d+: (blunder|mistake)/);
  const side = page.locator("#side");
  const verdict = side.getByRole("heading", { name: /^Move \d+: (blunder|mistake)$/ });
  await expect(verdict).toBeInViewport();
  await expect(side.getByText(/was better\.$/)).toBeInViewport();
  const number = Number((await verdict.textContent())?.match(/\d+/)?.[0]);
  await player.choose("Try again");
  expect((await player.state()).moves).toBe(number - 1);
});

test("a replay steps, seeks on its graph and plays on @both", async ({ page, player, desktop }) => {
  await player.open("?size=5&seed=abc");
  await player.move(circling(20));
  await player.choose("Menu", "This game", "Replay this game", "Next", "Next", "Previous");
  const after = (moves: number) => desktop.play({ size: "5", seed: "abc" }, circling(moves));
  expect((await player.state()).board).toEqual(after(1).board);
  await page.getByRole("slider").click();
  await player.choose("Play on from here");
  await player.expectState(after(10));
});
