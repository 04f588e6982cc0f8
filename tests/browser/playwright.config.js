import { defineConfig } from "@playwright/test";

import { chromiumOptions, findProgram } from "./support/browsers.js";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A test that passes only the second time is listed as flaky: mend its race.
  retries: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Only the offline tests want a service worker between the page and the server.
  use: { serviceWorkers: "block", viewport: { width: 1440, height: 900 } },
  projects: [
    // The shell builds no window around each page, which nearly halves the time.
    { name: "chromium", use: { launchOptions: chromiumOptions("chromium-headless-shell") } },
    {
      name: "firefox",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        serviceWorkers: "allow",
        launchOptions: { executablePath: findProgram("firefox-esr", "firefox") },
      },
    },
  ],
});
