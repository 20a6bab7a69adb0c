// The system's own browsers, so that Playwright downloads none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The program that the environment's `variable` names, or else the first of `names` on the path.
 * @param {string} variable
 * @param {string[]} names
 */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? candidates.find(existsSync);
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function chromiumOptions() {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  if (!executablePath) throw new Error("needs Chromium: install it, or set CHROMIUM to its path");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function firefoxPath() {
  const path = find("FIREFOX", ["firefox-esr", "firefox"]);
  if (!path) throw new Error("needs Firefox: install it, or set FIREFOX to its path");
  return path;
}
