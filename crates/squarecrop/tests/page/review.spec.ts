import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { accessibilityFaults, PROGRAM, startReview } from "./program.js";

const OPTIONS = ["in", "100", "--out", "book", "--crop", "centre"];
const ODD_NAME = `<img src=x onerror="document.title='run'">&amp;.png`;
/** A photo that only its sidecar turns is doubtful. */
const UPSIDE_DOWN = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
  xmlns:tiff="http://ns.adobe.com/tiff/1.0/"><rdf:Description tiff:Orientation="3"/></rdf:RDF>`;
const [RED, GREEN, BLUE, YELLOW] = ["200,0,0", "0,200,0", "0,0,200", "200,200,0"];

/** A batch under review: two doubtful photos, two good ones and a broken one. */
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
    await this.look(name);
  }

  /** Waits as a person would, until a photo has been on screen for long enough to decide on. */
  async look(name: string): Promise<void> {
    await expect(this.page.locator("#name")).toHaveText(name);
    await this.page.locator("#stage:not(.loading)").waitFor();
    await this.page.waitForTimeout(400);
  }

  /** Holds back the answers to matching requests, until the function that it returns is called. */
  async hold(pattern: string): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  async expectSaved(): Promise<void> {
    // A move is sent after a pause.
    await this.page.waitForTimeout(500);
    await expect(this.page.locator("header .saving")).toBeEmpty();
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
    for (const name of readdirSync(join(desk.folder, "in")))
      utimesSync(join(desk.folder, "in", name), 1e9, 1e9);
    for (const name of ["small", "tiny"])
      writeFileSync(join(desk.folder, "in", `${name}.png.xmp`), UPSIDE_DOWN);
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await desk.start();
    await use(desk);
    desk.review.stop();
    expect(errors).toEqual([]);
  },
});

test("doubtful squares come first, a broken photo stands out, and names stay text", async ({
  desk: _,
  page,
}) => {
  await expect(page.locator(".card .name")).toHaveText([
    "small.png",
    "tiny.png",
    ODD_NAME,
    "good.png",
  ]);
  await expect(page.locator("#doubtful .notes")).toHaveText([/sidecar.*from 80/, /from 40/]);
  await expect(page.locator("#broken")).toContainText("broken.jpg: the file is empty");
  await expect(page.locator("#broken")).toBeInViewport();
  await expect(page.locator(".card img").first()).toHaveJSProperty("naturalWidth", 100);
  await page.locator(".card").nth(2).click();
  await expect(page.locator("#name")).toHaveText(ODD_NAME);
  await expect(page).toHaveTitle("squarecrop");
});

test("dragging, a corner and the wheel remake the square on disk", async ({ desk, page }) => {
  await desk.open("good.png");
  await desk.drag([0.5, 0.5], [0.4, 0.1]);
  await desk.expectOnDisk("good.png", ["chosen", 200, 0, 400]);
  await desk.drag([0.005, 0.005], [0.6, 0.6]);
  await expect.poll(() => desk.corner("good-100.png")).toBe(YELLOW);
  const [, , , side] = desk.onDisk("good.png") as number[];
  expect(Math.abs(side - 160)).toBeLessThan(4);
  for (const _ of [1, 2]) await page.mouse.wheel(0, -100);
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

test("an arrow that follows F at once moves the fitted square", async ({ desk, page }) => {
  await desk.open("good.png");
  const release = await desk.hold("**/change");
  await desk.press("f", "ArrowUp");
  await expect(page.locator("#editor .saving")).toHaveText("Saving…");
  await page.waitForTimeout(500);
  release();
  await desk.expectOnDisk("good.png", ["chosen", 0, -124, 600]);
});

test("no key decides a photo that was not seen, and Done saves the rest", async ({
  desk,
  page,
}) => {
  await expect(page.locator("#tally")).toHaveText("4 squares, 2 doubtful");
  const release = await desk.hold("**/photo/*");
  await desk.press("Enter", "x", "Enter");
  release();
  await desk.look("small.png");
  await desk.press("ArrowRight", "Enter", "x");
  await desk.look("tiny.png");
  await expect(page.locator("#tally")).toHaveText("4 squares, 1 doubtful");
  await desk.press("x");
  await expect(page.getByRole("status")).toHaveText("That was the last doubtful photo.");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("status")).toContainText("are saved");
  // The broken photo failed.
  expect(await desk.review.exit).toEqual([1, null]);
  expect(desk.onDisk("small.png")).toEqual(["chosen", 23, 0, 80]);
  expect(existsSync(join(desk.folder, "book", "tiny-100.png"))).toBe(false);
  await desk.start();
  await expect(page.locator("#tally")).toHaveText("3 squares, 0 doubtful, 1 left out");
});

test("a double click leaves out one photo, and Put back keeps its crop", async ({ desk, page }) => {
  await desk.open("small.png");
  await desk.press("ArrowLeft");
  await page.getByRole("button", { name: "Leave out" }).dblclick({ delay: 200 });
  await desk.expectSaved();
  await expect(page.locator("#tally")).toHaveText("3 squares, 1 doubtful, 1 left out");
  await desk.press("p");
  await desk.look("small.png");
  await page.getByRole("button", { name: "Put back" }).dblclick({ delay: 200 });
  await desk.expectSaved();
  await desk.expectOnDisk("small.png", ["chosen", 17, 0, 80]);
});

test("a slip of the mouse or the wheel decides nothing, and Back closes the editor", async ({
  desk,
  page,
}) => {
  await desk.open("good.png");
  await desk.drag([0.5, 0.5], [0.004, 0]);
  await page.mouse.wheel(0, -100);
  await desk.expectSaved();
  expect(desk.onDisk("good.png")).toEqual(["centre", 100, 0, 400]);
  await page.goBack();
  await expect(page.locator("#editor")).toBeHidden();
  await expect(page.locator(".card")).toHaveCount(4);
});

test("a retouch is labelled and shown, and a change that it refuses is not called saved", async ({
  desk,
  page,
}) => {
  const card = page.locator(".card", { hasText: "good.png" });
  await expect(card.locator("img")).toHaveJSProperty("naturalWidth", 100);
  await desk.addPhoto("../book/good-100.png", 90, 90);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(card).toContainText("retouched");
  await expect(card.locator("img")).toHaveJSProperty("naturalWidth", 90);
  await desk.open("good.png");
  await desk.press("w");
  await expect(page.locator("#editor .message")).toContainText("another program");
  await desk.press("p");
  await expect(page.locator("#editor .message")).toBeEmpty();
  await desk.press("Escape");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("status")).toContainText("Not saved: good.png");
});

test("a typed date, caption and title reach the pages", async ({ desk, page }) => {
  await desk.open("good.png");
  await page.getByLabel("Date", { exact: true }).fill("1999-12-31");
  await page.getByLabel("Caption", { exact: true }).fill("<i>Sea</i> x");
  await desk.press("Escape");
  await page.getByLabel("Title", { exact: true }).fill("Ours");
  await desk.press("Enter");
  await page.getByLabel("Under each photo").selectOption("text");
  await page.getByRole("button", { name: "Pages" }).click();
  await expect(page.locator(".page").nth(0)).toHaveText("Ours");
  await expect(page.locator(".page .caption").first()).toHaveText("<i>Sea</i> x");
  await page.getByLabel("To", { exact: true }).fill("2000-01-01");
  await expect(page.locator(".page")).toHaveCount(2);
});

test("a change that cannot be saved says so", async ({ desk, page }) => {
  await desk.open("good.png");
  desk.review.stop();
  await desk.review.exit;
  await desk.press("w");
  await expect(page.locator("#editor .message")).toContainText("no longer running");
});

test("the grid and the editor pass an accessibility check", async ({ desk, page }) => {
  await page.locator(".card").first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await desk.open("good.png");
  expect(await accessibilityFaults(page)).toEqual([]);
});
