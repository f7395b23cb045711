// Making work on the page, and finding it again.

import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { download, madeFile, ready, type MadeFile } from "./page";
import { QUAKE } from "./play";
import { openExport, tab } from "./sharing";

export const [HEADER, ...ARTICLES] = readFileSync(QUAKE, "utf8").trim().split("\n");

/** The demo as a stream file that holds only some of its articles. */
export function quake(from = 0, to = ARTICLES.length): string {
  return [HEADER, ...ARTICLES.slice(from, to)].join("\n");
}

export function recent(page: Page): Locator {
  return page.getByRole("region", { name: "Recent work" });
}

/** Goes to the start page as a new visit, and opens the work whose row has this text. */
export async function openRecent(page: Page, text: string | RegExp): Promise<void> {
  await page.goto("about:blank");
  await page.goto("./");
  await recent(page).getByRole("listitem").filter({ hasText: text }).getByRole("button").first().click();
}

export function storedKeys(page: Page): Promise<IDBValidKey[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("tidings"));
    const keys = await result(database.transaction("work").objectStore("work").getAllKeys());
    database.close();
    return keys;
  });
}

/** Keeps the store busy for as long as the page lives, so that nothing it writes can finish. */
export async function stallStore(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const opening = indexedDB.open("tidings");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction("work", "readwrite").objectStore("work");
    const spin = (): void => void (table.get("nothing").onsuccess = spin);
    spin();
  });
}

export function target(page: Page): Locator {
  return page.getByLabel("Text of the target summary");
}

export async function typeTarget(page: Page, text: string): Promise<void> {
  await page.getByRole("button", { name: "Edit event" }).click();
  await page.getByRole("textbox", { name: "Target summary" }).fill(text);
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(target(page)).toHaveText(text);
}

/** Adds a fifth run on Compare, and goes back to Play. */
export async function addRun(page: Page): Promise<void> {
  await tab(page, "Compare").click();
  await page.getByRole("button", { name: "Add a run" }).click();
  await expectRuns(page, 5);
}

export async function expectRuns(page: Page, count: number): Promise<void> {
  await tab(page, "Compare").click();
  await expect(page.getByTestId("compared-run")).toHaveCount(count);
  await ready(page);
  await tab(page, "Play").click();
}

export async function openPane(page: Page, name: string): Promise<void> {
  await tab(page, "Revisions").click();
  await page.getByRole("group", { name: "Task" }).getByRole("button", { name }).click();
}

/** Opens ten pairs under Label. */
export async function openPairs(page: Page): Promise<void> {
  const rows = Array.from({ length: 10 }, (_, index) => `Dam ${index} may fail.,Dam ${index} will fail.\n`);
  await openPane(page, "Label");
  await page.locator("label:visible", { hasText: "Choose files" }).locator("input").setInputFiles(madeFile("pairs.csv", `old,new\n${rows.join("")}`));
  await expect(page.getByLabel("Pair to label")).toBeFocused();
}

/** Saves a run file of the open tab, with whatever else is named. */
export async function saveRunFile(page: Page, ...also: string[]): Promise<MadeFile> {
  const dialog = await openExport(page);
  for (const label of also) await dialog.getByRole("checkbox", { name: label }).check();
  const saved = await download(dialog.getByRole("button", { name: "Save run file" }));
  await dialog.getByRole("button", { name: "Close" }).click();
  return saved;
}
