// The page's part of the benchmark, which bench/speed.py runs. It is no part of the test suite.

import { defineConfig } from "@playwright/test";
import suite from "./playwright.config";

export default defineConfig(suite, { testMatch: "*.bench.ts", workers: 1, timeout: 0, use: { actionTimeout: 0 } });
