// Streams and steps for the tests of links, exports and stored work.

import { createHash } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";
import { ready, streamFile, type MadeFile } from "./page";

export const DEMO = "brenno-earthquake";

const PLACES = ["harbour", "station", "market", "bridge", "school", "hospital"];
const NEWS = [
  "Crews rescue %n people from the flooded %p",
  "Flood closes the %p as the river rises %n inches",
  "Mayor says %n homes near the %p have no power after flood",
  "Police order %n families to leave the %p district as flood spreads",
  "Flood damage at the %p put at %n million",
];

/** A made-up flood in so many headlines, with a target. Each address is as incompressible as a real one. */
export function headlines(count: number, name = "flood.jsonl", title = "Ellery flood"): MadeFile {
  const documents = Array.from({ length: count }, (_, index) => ({
    time: new Date(Date.UTC(2031, 2, 2, 8, 7 * index)).toISOString(),
    title: NEWS[index % NEWS.length].replace("%n", String(index + 2)).replace("%p", PLACES[index % PLACES.length]),
    source: "Ellery Post",
    url: `https://news.example/${createHash("sha256").update(String(index)).digest("hex")}`,
  }));
  const target = "A flood closed the harbour and the bridge. Crews rescued people, and homes lost power.";
  return streamFile(name, [{ event: { title, queries: ["flood"], target } }, ...documents]);
}

/** A stream that is too large to travel in a link. */
export function largeStream(name = "large.jsonl", title = "Long flood"): MadeFile {
  return headlines(1100, name, title);
}

export async function copyLink(page: Page): Promise<string> {
  await page.getByTestId("copy-link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The parts of a link. */
export function linkParts(link: string): URLSearchParams {
  return new URLSearchParams(new URL(link).hash.slice(1));
}

export async function openExport(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  return page.getByRole("dialog", { name: "Export" });
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole("navigation", { name: "Views" }).getByRole("button", { name });
}

/** Chooses a model, and stops the playhead one update before the end. */
export async function arrange(page: Page): Promise<void> {
  await page.getByRole("combobox", { name: "Model" }).selectOption({ label: "All features" });
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  await expect.poll(() => linkParts(page.url()).has("playhead")).toBe(false);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => linkParts(page.url()).has("playhead")).toBe(true);
  await ready(page);
}

/** What a reader sees of a finished run. */
export async function seen(page: Page): Promise<object> {
  const updates = await ready(page);
  await expect(page.getByTestId("update").first()).toBeVisible();
  return {
    updates,
    title: await page.getByRole("heading", { level: 1 }).innerText(),
    playhead: await page.getByRole("slider", { name: "Timeline" }).getAttribute("aria-valuetext"),
    feed: await page.getByTestId("update").locator(".update-text").allTextContents(),
  };
}
