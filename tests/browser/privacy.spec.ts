// A link, the address bar and a run file hold only what their view shows, and say so.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, madeFile, openStream, ready, test } from "./support";
import { copyLink, headlines, linkParts, openExport, tab } from "./support/sharing";
import { openPairs, openPane, saveRunFile, typeTarget } from "./support/work";

/** All the text in a link, unpacked. */
function unpacked(link: string): string {
  const text = ([key, value]: [string, string]): string =>
    key === "data" || key.endsWith(".z") ? inflateSync(Buffer.from(value, "base64url")).toString() : value;
  return [...linkParts(link)].map(text).join("\n");
}

function list(page: Page, name: "Included" | "Left out"): Locator {
  return page.getByRole("list", { name }).first();
}

function folder(name: string, files: Record<string, string | Buffer>): string {
  const root = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

test("of LaTeX folders, a link and a run file hold the sentences shown and nothing else", async ({ page, freshProfile }) => {
  await page.goto("./#tab=revisions");
  for (const [side, verb] of [["old", "may"], ["new", "will"]]) {
    const paper = folder(`HUSH-${side}`, {
      "main.tex": "\\documentclass{article}\\def\\x{HUSH}\n\\begin{document}\n\\input{parts/intro}\n\\end{document}\nHUSH",
      "parts/intro.tex": `\\section{Introduction}\nThe dam ${verb} fail in spring. % HUSH, reviewer two\nGauges are cheap.\n`,
      "notes.txt": "HUSH, my salary.",
    });
    await page.getByTestId(`${side}-folder`).setInputFiles(paper);
  }
  await expect(page.getByTestId("revision")).toHaveCount(2);
  const shown = await page.locator(".side-by-side").textContent();
  const saved = await saveRunFile(page);
  const link = await copyLink(page);
  await expect(list(page, "Included")).toContainText("The text of the earlier version");
  await expect(list(page, "Left out")).toContainText("The comments, markup and other files of the later version");
  await expectAccessible(page);
  expect(unpacked(link) + saved.buffer.toString()).not.toContain("HUSH");
  expect(unpacked(page.url())).not.toContain("dam");

  const other = await freshProfile(link);
  await expect(other.locator(".side-by-side")).toHaveText(shown ?? "");
  const third = await freshProfile("./");
  await third.getByTestId("stream-input").setInputFiles(saved);
  await expect(third.locator(".side-by-side")).toHaveText(shown ?? "");
});

test("each tab shares its own text alone, and lists what it leaves out", async ({ page }) => {
  await openStream(page, headlines(20));
  await typeTarget(page, "TARGET");
  await openPairs(page);
  await openPane(page, "Two versions");
  await page.getByRole("textbox", { name: "Earlier version" }).fill("DRAFT");
  const secrets = (text: string): string[] => ["Ellery Post", "TARGET", "DRAFT", "may fail"].filter((secret) => text.includes(secret));

  for (const [name, addressed, linked, leftOut] of [
    ["Play", ["Ellery Post", "TARGET"], ["Ellery Post", "TARGET"], "The text of the earlier version"],
    ["Experiment", [], [], "Your target summary"],
    ["Revisions", [], ["DRAFT"], "Your 10 pairs to label"],
  ] as const) {
    await tab(page, name).click();
    expect(secrets(unpacked(await copyLink(page))), name).toEqual(linked);
    await expect(list(page, "Left out")).toContainText(leftOut);
    await page.keyboard.press("Escape");
    expect(secrets(unpacked(page.url())), name).toEqual(addressed);
    expect(secrets((await saveRunFile(page)).buffer.toString()), name).toEqual(linked);
  }

  await tab(page, "Play").click();
  const dialog = await openExport(page);
  await expect(list(page, "Included")).toContainText("Your target summary (1 word)");
  await expect(list(page, "Left out")).toContainText("The text of the earlier version");
  await expectAccessible(page);
  const code = await dialog.getByLabel("HTML to embed this view").inputValue();
  expect(secrets(unpacked(/src="([^"]+)"/.exec(code)?.[1].replaceAll("&amp;", "&") ?? ""))).toEqual(["Ellery Post"]);
});

test("files that hold no news stay behind when their folder is shared", async ({ page, freshProfile }) => {
  const news = folder("news", { "flood.jsonl": headlines(20).buffer, "README.md": "HUSH", "keys.env": "HUSH" });
  await page.goto("./");
  await page.locator("input[webkitdirectory]").setInputFiles(news);
  const updates = await ready(page);
  const link = await copyLink(page);
  await expect(list(page, "Left out")).toContainText("The 2 files with no news");
  await page.keyboard.press("Escape");
  const all = unpacked(link) + unpacked(page.url()) + (await saveRunFile(page)).buffer.toString();
  expect(all).not.toMatch(/HUSH|keys\.env/);
  expect(await ready(await freshProfile(link))).toBe(updates);
});

test("a link from an experiment on one's own events says that it opens the demos", async ({ page, freshProfile }) => {
  await page.goto("./#tab=experiment");
  await page.locator(".experiment .drop-zone input").first().setInputFiles([headlines(20), madeFile("notes.txt", "HUSH")]);
  await expect(page.getByTestId("experiment-events")).toHaveText("Your 1 event", { timeout: 90_000 });
  await copyLink(page);
  await expect(page.getByText("It opens this tab with the demos")).toBeVisible();
  await expect(list(page, "Left out")).toContainText("The experiment’s events");
  await page.keyboard.press("Escape");

  const saved = await saveRunFile(page);
  expect(saved.buffer.toString()).not.toContain("HUSH");
  const other = await freshProfile("./");
  await other.getByTestId("stream-input").setInputFiles(saved);
  await expect(other.getByTestId("experiment-events")).toHaveText("Your 1 event", { timeout: 90_000 });
});
