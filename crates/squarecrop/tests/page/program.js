import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * Runs squarecrop with `--review` until it serves the page.
 * @param {string} program @param {string[]} options
 * @param {import("node:child_process").SpawnOptions} [place]
 * @returns {Promise<{address: string, exit: Promise<unknown[]>, stop: () => void}>}
 */
export async function startReview(program, options, place = {}) {
  const child = spawn(program, [...options, "--review", "--no-open", "--offline"], {
    ...place,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exit = once(child, "exit");
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/^Review at (.*)/)?.[1];
    if (address) return { address, exit, stop: () => child.kill("SIGINT") };
    said.push(line);
  }
  throw new Error(`squarecrop served no page:\n${said.join("\n")}`);
}
