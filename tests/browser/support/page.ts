// What many tests do on the page.

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** A file that a test makes up. */
export interface MadeFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function madeFile(name: string, content: string | Buffer): MadeFile {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** A stream file with one line for each value. */
export function streamFile(name: string, lines: object[]): MadeFile {
  return madeFile(name, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Waits for the run to finish, and returns how many updates it delivered. */
export async function ready(page: Page): Promise<number> {
  const status = page.getByTestId("status");
  await expect(status).toHaveAttribute("data-state", "ready", { timeout: 90_000 });
  return Number(await status.getAttribute("data-updates"));
}

/** Loads the page, chooses a stream and waits for its run. Returns the number of updates. */
export async function openStream(page: Page, file: string | MadeFile | MadeFile[]): Promise<number> {
  await page.goto("./");
  await page.getByTestId("stream-input").setInputFiles(file);
  return ready(page);
}

/** Clicks something that saves a file, and returns that file. */
export async function download(button: Locator): Promise<MadeFile> {
  const [saved] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return madeFile(saved.suggestedFilename(), await readFile(await saved.path()));
}

/** Fails on any serious or critical axe-core finding. */
export async function expectAccessible(page: Page): Promise<void> {
  // The same rules, without a second tab for other origins' frames or a list of all that passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(serious).toEqual([]);
}
