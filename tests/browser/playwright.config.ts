import { defineConfig } from "@playwright/test";
import which from "which";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by TIDINGS_BROWSER, else one on PATH, else the one Playwright installed. */
export function findBrowser(names: string[] = BROWSERS): string | undefined {
  return (
    process.env.TIDINGS_BROWSER ?? names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null)
  );
}

// Chromium without its own interface opens a profile in much less time.
const executablePath = findBrowser(["chromium-headless-shell", ...BROWSERS]);

export default defineConfig({
  testMatch: "*.spec.ts",
  // One more than two cores, as a test spends some of its time waiting.
  workers: 3,
  forbidOnly: process.env.CI !== undefined,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 860 },
    locale: "en-GB",
    timezoneId: "UTC",
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
    // Only the tests of offline use want a cache between the page and its server.
    serviceWorkers: "block",
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
