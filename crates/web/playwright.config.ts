import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web-tests",
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Every wait is for a condition, so long limits cost nothing and let a loaded machine pass.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: chromiumOptions(), locale: "en-GB", screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 720 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
    },
  ],
});
