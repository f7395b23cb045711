// The Revisions tab: two versions, a folder, labelling and agreement.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { download, expect, expectAccessible, jsonLines, madeFile, sharedData, test, tidings } from "./support";
import { copyLink, openExport } from "./support/sharing";
import { openPane } from "./support/work";

const TAB = "./#tab=revisions";
const PAIRS = madeFile(
  "pairs.csv",
  "old,new\nThe dam may fail.,The dam will fail.\nAll gauges work.,Some gauges work.\nWe fit a line.,A line is fitted.\n",
);

async function paste(page: Page, earlier: string, later: string): Promise<void> {
  await page.goto(TAB);
  await page.getByRole("textbox", { name: "Earlier version" }).fill(earlier);
  await page.getByRole("textbox", { name: "Later version" }).fill(later);
}

function chooser(page: Page, label: string) {
  return page.locator("label:visible", { hasText: label }).locator("input");
}

test("pasted versions are set side by side, with words, figures and cues marked", async ({ page }) => {
  await paste(page, "The dam may fail. It killed 12 people. <b>Roads</b> are shut.", "The dam will fail. It killed 13 people. <b>Roads</b> are shut.");
  const rows = page.getByTestId("revision");
  await expect(rows).toHaveCount(3);
  await expect(rows.locator("del")).toHaveText(["may", "12"]);
  await expect(rows.locator("ins")).toHaveText(["will", "13"]);
  await expect(rows.nth(0)).toContainText("seems stronger");
  await expect(rows.nth(1)).toContainText("12 → 13");
  await expect(rows.nth(2)).toContainText("<b>Roads</b>");
  await expectAccessible(page);
});

test("a link restores the texts and the filter in another browser", async ({ page, freshProfile }) => {
  await page.goto(TAB);
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.getByRole("button", { name: /^Moved/ }).click();
  await expect(page.getByTestId("revision")).toHaveText([/Our code is free/]);
  await page.getByRole("button", { name: /^Weaker/ }).click();
  const weaker = [/often outperforms/, /probably not needed/];
  await expect(page.getByTestId("revision")).toHaveText(weaker);
  const other = await freshProfile(await copyLink(page));
  await expect(other.getByTestId("revision")).toHaveText(weaker);
});

test("a LaTeX paper aligns and exports as on the command line, and the overview leads into it", async ({ page }) => {
  const [earlier, later] = ["arxiv_v1", "arxiv_v3"].map((version) => sharedData(`revisions/latex/rms-maillard/${version}`));
  const printed = tidings("revise", earlier, later);
  await page.goto(TAB);
  await page.getByTestId("old-folder").setInputFiles(earlier);
  await page.getByTestId("new-folder").setInputFiles(later);
  await expect(page.getByTestId("revision")).toHaveCount(Math.min(800, jsonLines(printed).length));
  await page.getByTestId("overview").click();
  await expect(page.locator(".pair.picked")).toBeInViewport();
  const saved = await download((await openExport(page)).getByRole("button", { name: /^JSON Lines/ }));
  expect(saved.buffer.toString()).toBe(printed);
});

test("a folder is charted by its metadata, and its pairs go on to be labelled", async ({ page }, info) => {
  const folder = info.outputPath("papers");
  const text = (verb: string) => `# Abstract\nThe new dam ${verb} fail in a wet spring. Gauges are cheap.`;
  for (const [name, verb] of [["dams", "will"], ["weirs", "may"]]) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, "v1.md"), text("may"));
    writeFileSync(join(folder, name, "v2.md"), text(verb));
  }
  writeFileSync(join(folder, "metadata.csv"), "name,field\ndams,hydrology\nweirs,hydrology\n");
  await page.goto(TAB);
  await openPane(page, "A folder");
  await chooser(page, "Choose a folder").setInputFiles(folder);
  await expect(page.getByTestId("folder-summary")).toHaveText("1 change in 2 texts");
  await page.getByLabel("Split the charts").selectOption("By field");
  await expect(page.locator("[data-chart=changes-per-text]")).toContainText(/hydrology · 2 texts\s*any\s*0.5 ± 0.5/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Label 1 pair" }).click();
  await expect(page.getByLabel("Pair to label").locator("ins")).toHaveText("will");
});

test("labels made by keyboard survive a reload, and merge with another person's", async ({ page }) => {
  await page.goto(TAB);
  await openPane(page, "Label");
  await chooser(page, "Choose files").setInputFiles(PAIRS);
  await expect(page.getByLabel("Pair to label")).toBeFocused();
  await page.keyboard.press("c");
  await page.keyboard.type("1 hedge gone\n12");
  await page.getByLabel("Your name").fill("A");
  await expect(page.getByTestId("labelled")).toContainText("2 of 3");
  await expectAccessible(page);

  await page.reload();
  await openPane(page, "Label");
  await expect(page.getByLabel("Pair to label")).toContainText("Pair 3");
  await page.getByLabel("Pair to label").press("3");
  await expect(page.getByTestId("labelled")).toContainText("3 of 3");
  const own = (await download(page.getByRole("button", { name: "Download labels" }))).buffer.toString();
  expect(own).toContain(",A,stronger,1 hedge gone,");

  await openPane(page, "Agreement");
  await page.getByRole("button", { name: "Add your own labels" }).click();
  await chooser(page, "Choose files").setInputFiles(madeFile("b.csv", own.replaceAll(",A,", ",B,").replace("no-change", "cant-tell")));
  await expect(page.getByTestId("kappa")).toHaveText((7 / 13).toFixed(3));
  await expect(page.getByTestId("majority-kappa")).toHaveText("1.000");
  await expectAccessible(page);
});

test("a file that is not text is refused, and the texts stay", async ({ page }) => {
  await paste(page, "Tides rise.", "Tides fall.");
  await page.getByTestId("old-files").setInputFiles(madeFile("a.pdf", "%PDF-1.7"));
  await expect(page.getByText("a.pdf: this is not plain text")).toBeVisible();
  await expect(page.getByTestId("revision").locator("del")).toHaveText("rise");
});

test("an export holds what the filter shows", async ({ page }) => {
  await paste(page, "The dam may fail. Roads are shut. It is wet.", "The dam will fail. Roads are shut.");
  await page.getByRole("button", { name: /^Deletions/ }).click();
  const saved = await download((await openExport(page)).getByRole("button", { name: /^JSON Lines/ }));
  expect(jsonLines(saved.buffer.toString())).toEqual([expect.objectContaining({ old_text: "It is wet." })]);
});

test("a folder is read whatever it is called, and one that is refused leaves no figures behind", async ({ page }, info) => {
  const folder = (name: string, files: Record<string, string>): string => {
    mkdirSync(info.outputPath(name));
    for (const [file, text] of Object.entries(files)) writeFileSync(info.outputPath(name, file), text);
    return info.outputPath(name);
  };
  await page.goto(TAB);
  await openPane(page, "A folder");
  const texts = { "a.old.txt": "It may rain.", "a.new.txt": "It will rain.", "log.jsonl": '{"loss": 1}' };
  await chooser(page, "Choose a folder").setInputFiles(folder("corpus-v2", texts));
  await expect(page.getByTestId("folder-summary")).toHaveText("1 change in 1 text");
  await chooser(page, "Another folder").setInputFiles(folder("notes", { "a.txt": "It rains." }));
  await expect(page.getByText("no text has two versions")).toBeVisible();
  await expect(page.getByTestId("folder-summary")).toBeHidden();
});

test("two unnamed label files with the same labels are two people", async ({ page }) => {
  await page.goto(TAB);
  await openPane(page, "Agreement");
  for (const count of [1, 2]) {
    await chooser(page, "Choose files").setInputFiles(madeFile("labels.csv", "pair,labeller,label\np1,,weaker\np2,,stronger\n"));
    await expect(page.getByRole("button", { name: "Remove labels.csv" })).toHaveCount(count);
  }
  await expect(page.getByTestId("kappa")).toHaveText("1.000");
});
