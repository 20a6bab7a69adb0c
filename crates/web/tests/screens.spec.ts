import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { test } from "./support/player";
import { tour } from "./support/tour";

async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("window.axe?.version"))) await page.evaluate(axe.source);
  const results: axe.AxeResults = await page.evaluate("axe.run()");
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever reaches past the screen, or past the box that should hold it. */
function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
    const isOffScreen = (element: Element): boolean => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    };
    const spills = (element: Element): boolean => element.scrollWidth > element.clientWidth + 1;
    return [
      ...all(
        ":not(.reading) > header, [role=grid], .banner *, #toolbar button, #page, #side",
      ).filter(isOffScreen),
      ...all(
        ":not(.reading) > header :is(h1, dl > div), .figures, .tile, .button:not(.unseen), .row, #page, #side",
      ).filter(spills),
    ].map((element) => element.outerHTML.slice(0, 160));
  });
}

const SCREENS = [
  { width: 320, height: 480, locale: "en", theme: "classic" },
  { width: 320, height: 568, locale: "zh-CN", theme: "dark" },
  { width: 568, height: 320, locale: "en", theme: "high-contrast" },
  { width: 1280, height: 720, locale: "en", theme: "dark" },
  { width: 1024, height: 768, locale: "zh-CN", theme: "classic" },
];

for (const { width, height, locale, theme } of SCREENS) {
  test.describe(() => {
    test.use({ viewport: { width, height }, locale });
    const name = `every screen fits ${width}x${height} and passes axe, in ${locale}, ${theme}`;
    test(width < 1000 ? `${name} @phone` : name, async ({ page, player, desktop }, info) => {
      await player.open();
      await page.keyboard.press("Escape");
      await page.locator("[data-action*=Settings]").click();
      await page.keyboard.press("ArrowDown");
      const root = page.locator("html");
      while ((await root.getAttribute("data-theme")) !== theme) await page.keyboard.press("Enter");
      await page.keyboard.press("n");
      await player.stored();
      await tour(player, desktop, async (screen) => {
        await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        expect.soft(await misfits(page), screen).toEqual([]);
        expect.soft(await violations(page), screen).toEqual([]);
      });
      await expect(root).toHaveAttribute("data-theme", theme);
    });
  });
}

test("a screen reader gets a grid, buttons to move with, and each move @both", async ({
  page,
  player,
}) => {
  await player.open();
  await player.import("2 2 0/0 0 16");
  await expect(player.grid).toMatchAriaSnapshot(`
    - grid "Board, 2 rows of 3":
      - row:
        - gridcell "2"
        - gridcell "2"
        - gridcell "Empty"
      - row:
        - gridcell "Empty"
        - gridcell "Empty"
        - gridcell "16"
  `);
  await player.button("Slide left").press("Enter");
  await expect(page.locator("[aria-live]")).toContainText("Moved left for 4 points");
  await expect(page.getByRole("gridcell").first()).toHaveText("4");
});

test("focus follows the keys through the menu and back to the board", async ({ page, player }) => {
  await player.open();
  for (const key of ["Escape", ...Array(5).fill("ArrowDown")]) await page.keyboard.press(key);
  await expect(player.button("Past games")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.grid).toBeFocused();
});

test("a tap leaves no focus ring, and Tab shows one @phone", async ({ page, player }) => {
  await player.open();
  await player.button("Menu").tap();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
});

test("Enter on the page of rules starts the game", async ({ page, player }) => {
  await player.open();
  await player.choose("Menu", /size and mode/, /^Classic/, /^Another size/);
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(player.grid).toBeVisible();
  await expect(page.getByRole("gridcell")).not.toHaveCount(16);
});
