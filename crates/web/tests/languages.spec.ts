import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { test } from "./support/player";
import { ROOT, type Site } from "./support/site.js";
import { tour } from "./support/tour";

const TAGS = readdirSync(join(ROOT, "crates/app/words")).map((name) => name.replace(".ftl", ""));

/** The tags of the languages that were sent, each once. */
function languagesSent(site: Site): string[] {
  return [...new Set(site.sent.flatMap((path) => path.match(/words\/(.*)\.txt/)?.[1] ?? []))];
}

/** Picks the last language in the list. */
async function pickChinese(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await page.locator("[data-action*=Settings]").click();
  for (const key of ["Enter", "End", "Enter"]) await page.keyboard.press(key);
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("only that language is fetched, and it works offline", async ({ page, player, site }) => {
    await player.open();
    await player.readyForOffline();
    expect(languagesSent(site)).toEqual(["zh-Hans"]);
    site.isDown = true;
    await player.reload();
    await expect(page.locator("#meters")).toContainText("得分");
  });

  test("a game that cannot start says so in that language alone", async ({ page, site }) => {
    await page.route("**/main.js", (route) => route.abort());
    await page.goto(site.url);
    await expect(page.locator("#unstarted p:visible")).toHaveText([/^游戏正在加载/]);
  });

  test("a new release starts offline in the language in use", async ({ page, player, site }) => {
    await player.open();
    await player.readyForOffline();
    const rename = (text: string): string => text.replace(/release-[0-9a-z]+/g, "release-next");
    site.files = new Map(
      [...site.files].map(([path, bytes]) => [
        rename(path),
        /\.(html|js)$/.test(path) ? Buffer.from(rename(String(bytes))) : bytes,
      ]),
    );
    await player.reload();
    await expect(page.locator("#alerts button")).toBeVisible();
    site.isDown = true;
    await player.reload();
    await expect(page.locator("script[src*=release-next]").first()).toBeAttached();
    await expect(page.locator("#meters")).toContainText("得分");
    expect(languagesSent(site)).toEqual(["zh-Hans"]);
  });
});

test("a chosen language is fetched then, and kept for offline", async ({ page, player, site }) => {
  await player.open();
  await player.readyForOffline();
  await pickChinese(page);
  await expect(page.locator("#page-title")).toHaveText("设置");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await player.stored();
  site.isDown = true;
  await player.reload();
  await expect(page.locator("#meters")).toContainText("得分");
  expect(languagesSent(site)).toEqual(["en", "zh-Hans"]);
});

test("a language that cannot be fetched is not kept", async ({ page, player, site }) => {
  await player.open();
  await player.readyForOffline();
  site.isDown = true;
  await pickChinese(page);
  await expect(page.locator("#notice")).toContainText("the language could not be downloaded");
  await expect(page.locator("#page-title")).toHaveText("Settings");
  await expect(page.locator("#page")).toContainText("English");
  await player.stored();
  await player.reload();
  await expect(page.locator("#meters")).toContainText("Score");
  await expect(page.locator("#notice")).toBeEmpty();
  site.isDown = false;
  await player.reload();
  await expect(page.locator("#meters")).toContainText("Score");
});

/** Text that reaches past the screen's sides or its box, or that has a word broken in two. */
function cutLabels(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const BOXES = "dl > div, #heading p, .button, .row, th, td, .banner, #page, #side";
    const UNSEEN = ".unseen, .reading header, #side h2, [role=grid], .small, #gain, #ghosts";
    const isCut = (text: Text): boolean => {
      const box = text.parentElement?.closest(BOXES) ?? document.body;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const scrolls = box.matches("#page, #side");
      const range = new Range();
      const rects = (start: number, length: number): DOMRect[] => {
        range.setStart(text, start);
        range.setEnd(text, start + length);
        return [...range.getClientRects()];
      };
      const isOutside = (line: DOMRect): boolean =>
        line.left < Math.max(left, 0) - 1 ||
        line.right > Math.min(right, innerWidth) + 1 ||
        (!scrolls && (line.top + line.height / 4 < top || line.bottom - line.height / 4 > bottom));
      const words = [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)];
      return (
        rects(0, text.length).some(isOutside) ||
        words.some((word) => new Set(rects(word.index, word[0].length).map((it) => it.y)).size > 1)
      );
    };
    return [...document.querySelectorAll("#game *")]
      .filter((it) => !it.closest(UNSEEN) && it.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim() && isCut(node))
      .map((node) => String(node.textContent));
  });
}

for (const tag of TAGS) {
  test.describe(() => {
    test.use({ viewport: { width: 320, height: 568 }, locale: tag });
    const name = `no label is cut off at 320 pixels, in ${tag} @phone`;
    test(name, async ({ page, player, desktop }, info) => {
      await tour(player, desktop, async (screen) => {
        await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        expect.soft(await cutLabels(page), screen).toEqual([]);
      });
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
    });
  });
}

test("each language writes a score as the browser's own tables do", async ({ browser, site }) => {
  const grouping = TAGS.filter((tag) => !["en", "zh-Hans"].includes(tag));
  for (const locale of grouping) {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    await page.goto(site.url);
    for (const score of [1234, 1234568]) {
      const save = JSON.stringify({
        board: [
          [2, 0],
          [0, 0],
        ],
        score,
      });
      await page.getByRole("grid").drop({ data: { "text/plain": save } });
      // Any kind of space matches any other.
      await expect(page.locator("#meters dd").first()).toHaveText(score.toLocaleString(locale));
    }
    await page.close();
  }
});
