// Where the tests find the built page, the built command line and the data folder.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";

/** The top of the checkout. */
export const ROOT = resolve(import.meta.dirname, "../../..");

/** The built page. */
export const DIST = resolve(ROOT, process.env.TIDINGS_DIST ?? "dist");

/** The built command line. */
export const BIN = resolve(ROOT, process.env.TIDINGS_BIN ?? "target/debug/tidings");

/** A path in the data folder. Without that folder the calling test skips visibly, or fails in CI. */
export function sharedData(path: string): string {
  const folder = resolve(ROOT, "../shared/data");
  if (!existsSync(folder)) {
    if (process.env.CI !== undefined) throw new Error(`${folder} is missing`);
    console.warn(`SKIPPED ${test.info().title}: ${folder} is absent`);
    test.skip();
  }
  return resolve(folder, path);
}
