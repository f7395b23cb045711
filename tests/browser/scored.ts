// The measures that the command line gives, against which the page's are compared.

import { execFileSync } from "node:child_process";
import { BIN, tidings } from "./support";

/** What `tidings score` says of `tidings run` with these flags. */
export function scored(stream: string, flags: string[]): Record<string, number> {
  const input = tidings("run", stream, ...flags);
  return JSON.parse(execFileSync(BIN, ["score", stream, "-"], { input, encoding: "utf8" })) as Record<string, number>;
}
