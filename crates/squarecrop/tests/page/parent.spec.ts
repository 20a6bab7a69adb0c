import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { accessibilityFaults, PROGRAM, startReview } from "./program.js";

const DATA = resolve("../../../shared/data");

/** Two phones and a Takeout, with copies, an edit, a deleted photo and files that are no photos. */
function makeMessyFolder(folder: string): void {
  const copy = (from: string, to: string) =>
    cpSync(join(DATA, "photos", from), join(folder, to), { recursive: true });
  const people = readdirSync(join(DATA, "photos/people")).filter((name) => name.endsWith(".jpg"));
  for (const [at, name] of people.slice(0, 7).entries()) {
    copy(`people/${name}`, `${at % 2 ? "Mum" : "Dad"}/IMG_202403${10 + at}.jpg`);
  }
  copy(`people/${people[0]}`, "Mum/from Dad.jpg");
  copy("hard/edited-pair", "Takeout/Beach");
  copy("hard/takeout-bin", "Takeout");
  writeFileSync(join(folder, "Dad/broken.jpg"), "");
  writeFileSync(join(folder, "Dad/clip.mov"), "");
  writeFileSync(join(folder, "takeout-002.zip"), "");
}

test("a parent goes from the empty page to the PDF with the mouse alone, over two days", async ({
  page,
}, info) => {
  const home = info.outputPath("home");
  const [photos, book] = [join(home, "Pictures/Family"), join(home, "Pictures/Photo book")];
  makeMessyFolder(photos);
  mkdirSync(join(home, "Pictures/Empty"));
  const env = {
    ...process.env,
    HOME: home,
    XDG_CONFIG_HOME: home,
    SQUARECROP_CACHE: join(home, ".cache"),
  };
  const model = join(DATA, "models/face_detection_yunet_2023mar.onnx");
  const start = async (jobs: string) => {
    const program = await startReview(PROGRAM, ["--model", model, "--jobs", jobs], { env });
    await page.goto(program.address);
    return program;
  };
  const click = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
  const look = async (name: string) => {
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(600);
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    expect(await accessibilityFaults(page), name).toEqual([]);
  };
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("dialog", (dialog) => dialog.accept());

  let program = await start("1");
  try {
    await click("Choose a folder");
    await click("Empty");
    await click("Use “Empty”");
    await click("Make my book");
    await expect(page.getByRole("status")).toContainText("There are no photos in");
    await click("Remove Empty");
    await click("Choose a folder");
    await click("Family");
    await look("1-folders");
    await click("Use “Family”");
    await page.getByLabel("15 cm").click();
    await look("2-home");
    await page.getByRole("button", { name: "Make my book" }).dblclick();
    await page.locator("#arrivals img").first().waitFor({ timeout: 60_000 });
    await page.screenshot({ path: info.outputPath("3-arriving.png") });
    await click("Stop");
    await expect(page.locator("#notices")).toContainText("still to make", { timeout: 45_000 });
    await click("Done");
    expect(await program.exit).toEqual([0, null]);

    renameSync(join(photos, "Mum"), join(photos, "Mum's phone"));
    program = await start("2");
    await click(/^Photo book/);
    await expect(page.locator("#tally")).toContainText("8 squares", { timeout: 90_000 });
    await expect(page.locator("#broken")).toContainText("broken.jpg");
    await look("4-photos");

    await page.getByRole("button", { name: "IMG_20240314" }).click();
    await page.locator("#stage:not(.loading)").waitFor();
    await click(/^Whole photo/);
    await expect(page.locator("#notes")).toContainText("chosen");
    await look("5-editor");
    await click("Use as the cover");
    await click(/^Close/);
    for (const name of ["beach-edited.jpg", "IMG_20240316.jpg"]) {
      await page.getByLabel(`Select ${name}`).click();
    }
    await look("6-selection");
    await click("Leave out");
    await expect(page.locator("#tally")).toContainText(/6 squares.* 2 left out/);
    await click(/^Set aside/);
    await expect(page.locator("#copies")).toContainText("from Dad.jpg");
    await look("7-set-aside");

    await click(/^Pages/);
    // Two of the photos have dates of their own, which put them first.
    const square = (at: number) => page.locator(".square").nth(at);
    await square(2).dragTo(square(0));
    await expect(square(0)).toHaveAttribute("data-name", /20240310/);
    await square(1).hover();
    await click("Leave out: IMG_20240313.jpg");
    await expect(page.locator(".square")).toHaveCount(5);
    await click("Undo");
    await expect(page.locator(".square")).toHaveCount(6);
    await page.getByLabel("Show the trim").click();
    await look("8-pages");
    await page.getByLabel("Show the trim").click();
    await page.getByLabel("On a page").selectOption("4");
    await page.getByLabel("Under each photo").selectOption("date");
    await expect(page.locator(".caption").first()).toHaveText("10 March 2024");
    await look("9-four-a-page");

    await click("Make the PDF");
    await expect(page.locator("#pdf-where")).toContainText("3 pages");
    await look("10-pdf");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download it" }).click();
    const pdf = join(book, "Photo book.pdf");
    expect(readFileSync(await (await download).path()).equals(readFileSync(pdf))).toBe(true);
    const days = execFileSync("pdftotext", ["-raw", pdf, "-"])
      .toString()
      .match(/\d+ [A-Z]\w+/g);
    expect(days?.join()).toBe("10 March,9 June,30 November,12 March,14 March,15 March");
    const squares = readdirSync(book)
      .filter((name) => name.endsWith(".jpg"))
      .sort();
    expect(squares.map((name) => name.match(/IMG_202403(\d+)/)?.[1]).join()).toBe(
      "10,13,11,12,14,15",
    );

    // Closing the tab ends the program.
    await page.goto("about:blank");
    expect(await program.exit).toEqual([0, null]);
    expect(errors).toEqual([]);
  } finally {
    program.stop();
  }
});
