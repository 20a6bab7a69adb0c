import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = process.env.SQUARECROP ?? resolve("../../target/debug/squarecrop");

/** @param {import("@playwright/test").Page} page @returns {Promise<unknown>} */
export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  return page.evaluate(
    "axe.run().then((it) => it.violations.map(({ id, nodes }) => [id, nodes[0].html]))",
  );
}

/**
 * Runs squarecrop until it serves the page: for review if there is an `--out`, or else with no book.
 * @param {string} program @param {string[]} options
 * @param {import("node:child_process").SpawnOptions} [place]
 * @returns {Promise<{address: string, exit: Promise<unknown[]>, stop: () => void}>}
 */
export async function startReview(program, options, place = {}) {
  const review = options.includes("--out") ? ["--review"] : [];
  const child = spawn(program, [...options, ...review, "--no-open", "--offline"], {
    ...place,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exit = once(child, "exit");
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/^(?:Review|Make your book) at (.*)/)?.[1];
    if (address) return { address, exit, stop: () => child.kill("SIGINT") };
    said.push(line);
  }
  throw new Error(`squarecrop served no page:\n${said.join("\n")}`);
}
