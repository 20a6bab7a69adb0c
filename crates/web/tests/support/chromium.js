import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Launches the browser that `CHROMIUM` names, or else the one on the path.
 * @returns {import("@playwright/test").LaunchOptions} */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("needs Chromium: install it, or set CHROMIUM to its path");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
