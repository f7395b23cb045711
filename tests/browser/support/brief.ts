// Steps for the tests of the brief.

import { expect, type Locator, type Page } from "@playwright/test";
import { download, ready } from "./page";
import { DEMO, openExport } from "./sharing";

export async function openBrief(page: Page, parts = ""): Promise<void> {
  await page.goto(`./#demo=${DEMO}&listing=standing${parts}`);
  await ready(page);
  await expect(page.getByTestId("fact").first()).toBeVisible();
}

/** The rows with this hook whose own sentence has this text. */
export function row(page: Page, hook: string, text: string): Locator {
  return page.getByTestId(hook).filter({ has: page.locator(":scope > .prose, .update-text").filter({ hasText: text }) });
}

export function facts(page: Page): Locator {
  return page.getByTestId("fact").locator("> .prose");
}

export async function press(within: Locator, name: string): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
}

/** The text of the file that this button of the Export dialog saves. */
export async function exported(page: Page, name: string): Promise<string> {
  const dialog = await openExport(page);
  const file = await download(dialog.getByRole("button", { name }));
  await press(dialog, "Close");
  return file.buffer.toString();
}

export async function search(page: Page, words: string): Promise<Locator> {
  await page.getByRole("searchbox", { name: "Search the stream" }).fill(words);
  await expect(page.getByTestId("results")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
  return page.getByTestId("hit");
}
