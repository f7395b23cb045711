// The built command line, against which the page is compared.

import { execFileSync } from "node:child_process";
import { BIN } from "./paths";

/** What `tidings` prints with these arguments. A refusal throws. */
export function tidings(...args: string[]): string {
  return execFileSync(BIN, args, { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

/** The values of JSON Lines text. */
export function jsonLines<T>(text: string): T[] {
  return text
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line) as T);
}

/** A line of `tidings run`. */
export interface Update {
  time: string;
  doc: string;
  position: number;
  text: string;
}
