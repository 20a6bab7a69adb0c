import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../web/tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/page",
  outputDir: "../../target/squarecrop-tests",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // Every wait is for a condition, so long limits cost nothing and let a loaded machine pass.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
  },
});
