// Plays the page as a person does: by what it shows, with real keys and touches.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Desktop, type Direction, type State } from "./desktop";
import { Site } from "./site.js";

export const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
} as const;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const DOUBLE_TAP_MILLIS = 600;

export class Player {
  private lastPress?: { x: number; y: number } | "swipe";

  constructor(
    readonly page: Page,
    private readonly site: Site,
  ) {}

  get grid(): Locator {
    return this.page.getByRole("grid");
  }

  get notice(): Locator {
    return this.page.locator("#notice");
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  async open(query = ""): Promise<void> {
    await this.page.goto(this.site.url + query);
    await this.grid.waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.grid.waitFor();
  }

  async inNewTab(query = ""): Promise<Player> {
    const other = new Player(await this.page.context().newPage(), this.site);
    await other.open(query);
    return other;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses each button in turn. */
  async choose(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      await this.button(name).first().click({ trial: true });
      await this.avoidDoubleTap(this.button(name).first());
      await this.button(name).first().click();
    }
  }

  /** A second press so soon and so near would rightly be taken for half of a double tap, and one
   * straight after a swipe for another swipe. */
  async avoidDoubleTap(target: Locator): Promise<void> {
    const [at, last] = [await middle(target), this.lastPress];
    this.lastPress = at;
    if (!last) return;
    if (last === "swipe" || Math.max(Math.abs(at.x - last.x), Math.abs(at.y - last.y)) < 48) {
      await this.page.waitForTimeout(DOUBLE_TAP_MILLIS);
    }
  }

  async move(moves: Direction[]): Promise<void> {
    for (const way of moves) await this.page.keyboard.press(KEYS[way]);
  }

  /** Makes all the moves in one instant, and in that same instant leaves for `address`, if given. */
  async rush(moves: Direction[], address?: string): Promise<void> {
    const leaving = address && this.page.waitForEvent("load");
    const keys = moves.map((way) => KEYS[way]);
    await this.page.evaluate(
      ({ keys, address }) => {
        for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
        if (address) location.href = address;
      },
      { keys, address },
    );
    await leaving;
  }

  /** It would scroll or refresh the page if it were allowed to. */
  async swipe(way: Direction, from: Locator = this.grid, length = 120): Promise<void> {
    const { x, y } = await middle(from);
    const [right, down] = STEPS[way];
    const at = (step: number) => [
      { x: x + (right * length * step) / 4, y: y + (down * length * step) / 4 },
    ];
    await this.touch(...[0, 1, 2, 3, 4].map(at));
    this.lastPress = "swipe";
  }

  /** Touches that the browser itself handles. Each step gives the place of every finger. */
  async touch(...steps: { x: number; y: number }[][]): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const [step, fingers] of steps.entries()) {
      const type = step === 0 ? "touchStart" : "touchMove";
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await browser.detach();
  }

  async drag(way: Direction): Promise<void> {
    const { x, y } = await middle(this.grid);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + STEPS[way][0] * 150, y + STEPS[way][1] * 150, { steps: 5 });
    await this.page.mouse.up();
  }

  async import(contents: string | Buffer): Promise<void> {
    await this.choose("Menu", "Import a game");
    const picking = this.page.waitForEvent("filechooser");
    await this.choose("Choose files");
    const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
    await (await picking).setFiles(file);
    await expect(this.notice).toContainText(/imported/i);
  }

  async export(): Promise<string> {
    const downloading = this.page.waitForEvent("download");
    await this.choose("Menu", "This game", "Export this game");
    const chunks = await (await (await downloading).createReadStream()).toArray();
    await this.choose("Back", "Back");
    return Buffer.concat(chunks).toString();
  }

  state(): Promise<State> {
    return this.page.evaluate(stateOnPage);
  }

  async expectState({ board, score, moves }: State): Promise<void> {
    await expect.poll(() => this.state()).toEqual({ board, score, moves });
  }

  /** Waits until no move is on its way to IndexedDB. */
  async stored(): Promise<void> {
    const keys = () => this.page.evaluate(() => Object.keys(localStorage).join());
    await expect.poll(keys).not.toContain("pending");
  }

  async readyForOffline(): Promise<void> {
    const state = () => this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(state).toBe("activated");
  }
}

/** It runs inside the page. */
export function stateOnPage(): State {
  const numbers = (within: ParentNode, selector: string): number[] =>
    [...within.querySelectorAll(selector)].map((element) => Number(element.textContent));
  const rows = [...document.querySelectorAll("[role=grid] [role=row]")];
  const [score, , moves] = numbers(document, "header dd");
  return { board: rows.map((row) => numbers(row, "[role=gridcell]")), score, moves };
}

export async function middle(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Every test also fails on an uncaught error, or on a request that leaves the site. */
export const test = base.extend<{ site: Site; player: Player; desktop: Desktop }>({
  site: async ({ context }, use) => {
    const site = await Site.serve();
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on(
      "console",
      (line) => /Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`asked for ${request.url()}`);
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },
  player: ({ page, site }, use) => use(new Player(page, site)),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  desktop: ({}, use, info) => use(new Desktop(info.outputPath("home"))),
});
