import { defineConfig } from "@playwright/test";

// The tests wait for states, so the limits only end a run that hangs.
export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  timeout: 600_000,
  expect: { timeout: 180_000 },
  use: {
    viewport: { width: 360, height: 740 },
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
  },
});
