import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { startReview } from "./program.js";

const PROGRAM = process.env.SQUARECROP ?? resolve("../../target/debug/squarecrop");
const OPTIONS = ["in", "100", "--out", "book", "--crop", "centre"];
const ODD_NAME = `<img src=x onerror="document.title='run'">&amp;.png`;
const [RED, GREEN, BLUE, YELLOW] = ["200,0,0", "0,200,0", "0,0,200", "200,200,0"];

/** A batch under review: two photos that are too small, then two good ones and a broken one. */
class Desk {
  review!: Awaited<ReturnType<typeof startReview>>;
  readonly place;

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {
    this.place = { cwd: folder, env: { ...process.env, SQUARECROP_CACHE: join(folder, "cache") } };
  }

  /** Red and green above, blue and yellow below. */
  async addPhoto(name: string, width: number, height: number): Promise<void> {
    const draw = ([width, height, colours]: readonly [number, number, string[]]): string => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      for (const [at, colour] of colours.entries()) {
        pen.fillStyle = `rgb(${colour})`;
        pen.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2);
      }
      return canvas.toDataURL().split(",")[1];
    };
    const png = await this.page.evaluate(draw, [
      width,
      height,
      [RED, GREEN, BLUE, YELLOW],
    ] as const);
    writeFileSync(join(this.folder, "in", name), Buffer.from(png, "base64"));
  }

  async start(): Promise<void> {
    this.review = await startReview(PROGRAM, OPTIONS, this.place);
    await this.page.goto(this.review.address);
  }

  async open(name: string): Promise<void> {
    await this.page.getByRole("button", { name }).click();
    await this.page.locator("#stage:not(.loading)").waitFor();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drags by shares of the square's side, from a point given in the same way. */
  async drag(from: [number, number], by: [number, number]): Promise<void> {
    const { x, y, width } = await this.page
      .locator("#square")
      .evaluate((square) => square.getBoundingClientRect().toJSON());
    await this.page.mouse.move(x + from[0] * width, y + from[1] * width);
    await this.page.mouse.down();
    await this.page.mouse.move(x + (from[0] + by[0]) * width, y + (from[1] + by[1]) * width, {
      steps: 3,
    });
    await this.page.mouse.up();
  }

  /** What the next run finds on disk for a photo: its square, or why it has none. */
  onDisk(name: string): unknown {
    const options = [join("in", name), ...OPTIONS.slice(1), "--json", "--dry-run"];
    const line = JSON.parse(spawnSync(PROGRAM, options, this.place).stdout.toString());
    return line.reason === "already_done" ? [line.placed, ...line.square] : line.reason;
  }

  async expectOnDisk(name: string, expected: unknown): Promise<void> {
    await expect.poll(() => this.onDisk(name)).toEqual(expected);
  }

  /** The colour near the top left corner of a square's file. */
  async corner(name: string): Promise<string> {
    const bytes = [...readFileSync(join(this.folder, "book", name))];
    return this.page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(100, 100).getContext(
        "2d",
      ) as OffscreenCanvasRenderingContext2D;
      pen.drawImage(
        await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
          colorSpaceConversion: "none",
        }),
        0,
        0,
      );
      return pen.getImageData(5, 5, 1, 1).data.slice(0, 3).join();
    }, bytes);
  }
}

const test = base.extend<{ desk: Desk }>({
  desk: async ({ page }, use, info) => {
    const desk = new Desk(page, info.outputPath());
    mkdirSync(join(desk.folder, "in"), { recursive: true });
    await desk.addPhoto("good.png", 600, 400);
    await desk.addPhoto(ODD_NAME, 400, 600);
    await desk.addPhoto("small.png", 120, 80);
    await desk.addPhoto("tiny.png", 60, 40);
    writeFileSync(join(desk.folder, "in", "broken.jpg"), "");
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await desk.start();
    await use(desk);
    desk.review.stop();
    expect(errors).toEqual([]);
  },
});

test("doubtful squares come first, and names stay text", async ({ desk: _, page }) => {
  const names = ["tiny.png", "small.png", ODD_NAME, "good.png", "broken.jpg"];
  await expect(page.locator(".card .name")).toHaveText(names);
  await expect(page.locator("#doubtful .notes")).toHaveText([/enlarged from 40/, /from 80/]);
  await expect(page.locator(".card").last()).toContainText("the file is empty");
  await expect(page.locator(".card img").first()).toHaveJSProperty("naturalWidth", 100);
  await page.locator(".card").nth(2).click();
  await expect(page.locator("#name")).toHaveText(join("in", ODD_NAME));
  await expect(page).toHaveTitle("Review squares");
});

test("dragging, a corner and the wheel remake the square on disk", async ({ desk, page }) => {
  await desk.open("good.png");
  await desk.drag([0.5, 0.5], [0.4, 0.1]);
  await desk.expectOnDisk("good.png", ["chosen", 200, 0, 400]);
  await desk.drag([0.005, 0.005], [0.6, 0.6]);
  await expect.poll(() => desk.corner("good-100.png")).toBe(YELLOW);
  const [, , , side] = desk.onDisk("good.png") as number[];
  expect(Math.abs(side - 160)).toBeLessThan(4);
  await page.mouse.wheel(0, -100);
  await expect.poll(() => (desk.onDisk("good.png") as number[])[3]).toBe(Math.round(side / 1.08));
});

test("keys move, turn and fit the square, and undo takes each back", async ({ desk }) => {
  await desk.open("good.png");
  await desk.press("ArrowLeft");
  await desk.expectOnDisk("good.png", ["chosen", 84, 0, 400]);
  await desk.press("r");
  await expect.poll(() => desk.corner("good-100.png")).toBe(BLUE);
  // On its side, the photo's left is the screen's top.
  await desk.press("Shift+ArrowUp");
  await desk.expectOnDisk("good.png", ["chosen", 82, 0, 400]);
  await desk.press("f");
  await desk.expectOnDisk("good.png", ["chosen", 0, -100, 600]);
  await desk.press("u");
  await desk.expectOnDisk("good.png", ["chosen", 82, 0, 400]);
  await desk.press("Control+z", "u", "u");
  await desk.expectOnDisk("good.png", ["centre", 100, 0, 400]);
  expect(await desk.corner("good-100.png")).toBe(RED);
});

test("hasty keys go through the doubtful ones, and Done saves them all", async ({ desk, page }) => {
  await expect(page.locator("#tally")).toHaveText("4 squares, 2 doubtful");
  await desk.press("Enter", "ArrowRight", "Enter", "x", "Enter", "Enter");
  await expect(page.locator("#tally")).toHaveText("3 squares, 0 doubtful, 1 left out");
  await desk.press("Escape");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("status")).toContainText("are saved");
  // The broken photo failed.
  expect(await desk.review.exit).toEqual([1, null]);
  expect(desk.onDisk("tiny.png")).toEqual(["chosen", 12, 0, 40]);
  expect(desk.onDisk("good.png")).toEqual(["centre", 100, 0, 400]);
  expect(existsSync(join(desk.folder, "book", "small-100.png"))).toBe(false);

  await desk.start();
  await expect(page.locator("#tally")).toHaveText("3 squares, 0 doubtful, 1 left out");
  await desk.open("small.png");
  await page.getByRole("button", { name: "Put back" }).click();
  await desk.expectOnDisk("small.png", ["centre", 20, 0, 80]);
});

test("a change that cannot be saved says so", async ({ desk, page }) => {
  await desk.open("good.png");
  desk.review.stop();
  await desk.review.exit;
  await desk.press("w");
  await expect(page.locator("dialog .message")).toContainText("no longer running");
});

test("the grid and the editor pass an accessibility check", async ({ desk, page }) => {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const faults = (): Promise<unknown> =>
    page.evaluate(
      "axe.run().then((it) => it.violations.map(({ id, nodes }) => [id, nodes[0].html]))",
    );
  await page.locator(".card").first().waitFor();
  expect(await faults()).toEqual([]);
  await desk.open("good.png");
  expect(await faults()).toEqual([]);
});
