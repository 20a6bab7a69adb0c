import { expect, type Page } from "@playwright/test";
import { test } from "./support/player";
import type { Site } from "./support/site.js";

/** The tags of the languages that were sent, each once. */
function languagesSent(site: Site): string[] {
  return [...new Set(site.sent.flatMap((path) => path.match(/words\/(.*)\.txt/)?.[1] ?? []))];
}

/** Opens the settings, with the language's row selected. */
async function openLanguageSetting(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await page.locator("[data-action*=Settings]").click();
  await page.keyboard.press("End");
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
  await openLanguageSetting(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#page-title")).toHaveText("设置");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await player.stored();
  site.isDown = true;
  await player.reload();
  await expect(page.locator("#meters")).toContainText("得分");
  expect(languagesSent(site)).toEqual(["en", "zh-Hans"]);
});

test("while a chosen language cannot be fetched, the last one stands in", async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.readyForOffline();
  site.isDown = true;
  await openLanguageSetting(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#notice")).toContainText("That did not work");
  await expect(page.locator("#page-title")).toHaveText("Settings");
  await player.stored();
  await player.reload();
  await expect(page.locator("#meters")).toContainText("Score");
  site.isDown = false;
  await player.reload();
  await expect(page.locator("#meters")).toContainText("得分");
});
