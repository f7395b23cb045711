// The page's part of the benchmark, which bench/speed.py runs. It is no part of the test suite.

import { defineConfig } from "@playwright/test";
import suite, { findBrowser } from "./playwright.config";

export default defineConfig(suite, {
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 0,
  // Speed and memory are those of a whole browser, as users have.
  use: { actionTimeout: 0, launchOptions: { ...suite.use?.launchOptions, executablePath: findBrowser() } },
});
