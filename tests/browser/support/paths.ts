// Where the tests find the built page, the built command line and the data folder.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";

/** The top of the checkout. */
export const ROOT = resolve(import.meta.dirname, "../../..");

/** The built page. */
export const DIST = resolve(ROOT, process.env.TIDINGS_DIST ?? "dist");

/** The built npm package. */
export const PKG = resolve(ROOT, process.env.TIDINGS_PKG ?? "pkg");

/** The built command line. */
export const BIN = resolve(ROOT, process.env.TIDINGS_BIN ?? "target/debug/tidings");

/** A path in the folder that TIDINGS_DATA names. If that is not set, the calling test skips visibly. */
export function sharedData(path: string): string {
  const name = process.env.TIDINGS_DATA ?? "";
  if (name === "") {
    console.warn(`SKIPPED ${test.info().title}: TIDINGS_DATA is not set`);
    test.skip();
  }
  const folder = resolve(ROOT, name);
  if (!existsSync(folder)) throw new Error(`TIDINGS_DATA names ${folder}, which is not a folder`);
  return resolve(folder, path);
}
