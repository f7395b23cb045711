// What the tests of the Play tab share.

import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { jsonLines, tidings, type Update } from "./cli";
import type { MadeFile } from "./page";
import { ROOT } from "./paths";

export const QUAKE = join(ROOT, "www/demos/brenno-earthquake.jsonl");

/** The text of each update that `tidings run` prints with these arguments. */
export function printed(...args: string[]): string[] {
  return jsonLines<Update>(tidings("run", ...args)).map(({ text }) => text);
}

/** Waits until the whole run, and the feed, are exactly these updates. */
export async function expectFeed(page: Page, texts: string[]): Promise<void> {
  expect(texts).not.toEqual([]);
  const feed = page.getByTestId("update").locator(".update-text");
  await expect.poll(async () => (await feed.allTextContents()).reverse()).toEqual(texts);
  await expect(page.getByTestId("status")).toHaveAttribute("data-updates", String(texts.length));
}

/** Drops a file on the page, as from a file manager. */
export async function drop(page: Page, { name, buffer }: MadeFile): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name));
      return transfer;
    },
    { name, base64: buffer.toString("base64") },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}
