import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { scored } from "./scored";
import { download, expect, expectAccessible, jsonLines, madeFile, ready, ROOT, sharedData, test, tidings } from "./support";

const DEMOS = join(ROOT, "www/demos");
const SLOW = { timeout: 90_000 };

interface Row {
  model: string;
  candidates: string;
  means: Record<string, number>;
  p_values: Record<string, Record<string, number>>;
}

async function experiment(page: Page): Promise<void> {
  await page.goto("./");
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await expect(page.getByTestId("experiment-table")).toBeVisible(SLOW);
}

/** Chooses a folder of real events, with their judgments and a stray note. */
async function chooseEvents(page: Page): Promise<string> {
  const folder = test.info().outputPath("events");
  mkdirSync(folder);
  for (const name of ["19-romanian-protests", "22-bulgarian-protests", "31-india-power-blackouts", "43-uss-guardian-grounding"]) {
    copyFileSync(sharedData(`trec/dev/${name}.jsonl.gz`), join(folder, `${name}.jsonl.gz`));
    copyFileSync(sharedData(`trec-judgments/dev/${name}.json.gz`), join(folder, `${name}.json.gz`));
  }
  writeFileSync(join(folder, "notes.md"), "# Notes");
  await page.locator(".experiment input[webkitdirectory]").setInputFiles(folder);
  await expect(page.getByTestId("experiment-events")).toHaveText("Your 4 events", SLOW);
  return folder;
}

function rowOf(page: Page, model: string, pool = "first-ten"): Locator {
  return page.locator(`[data-pool="${pool}"] [data-model="${model}"]`);
}

function printedRows(...args: string[]): Row[] {
  return jsonLines<{ tables: { rows: Row[] }[] }>(tidings("experiment", ...args, "--format", "json"))[0]?.tables[0]?.rows ?? [];
}

async function retrain(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: /^Retrain/ }).click();
  await expect(page.getByTestId("own-model")).toBeVisible(SLOW);
  return page.getByTestId("own-model");
}

test("a folder of events gives the command line's table, with its significance marks", async ({ page }) => {
  await experiment(page);
  const rows = printedRows(await chooseEvents(page), "--baselines");
  await expect(page.getByText("1 file left out")).toBeVisible();
  const byPool = ["first-ten", "titles"].flatMap((pool) => rows.filter(({ candidates }) => candidates === pool));
  for (const measure of ["expected_precision", "f1", "h"]) {
    const cells = page.locator(`.results [data-measure="${measure}"]`);
    const rivals = (row: Row): number => Object.values(row.p_values).filter((rival) => (rival[measure] ?? 1) < 0.05).length;
    expect(await cells.locator(".mean").allTextContents()).toEqual(byPool.map(({ means }) => means[measure]?.toFixed(4)));
    expect((await cells.locator("sup").allTextContents()).map((marks) => marks.length)).toEqual(byPool.map(rivals));
  }
  expect(await page.locator(".results sup[title]").count()).toBeGreaterThan(0);
});

test("a point of the plot opens its event with its model, and the results are kept", async ({ page }) => {
  await experiment(page);
  const stream = join(await chooseEvents(page), "22-bulgarian-protests.jsonl.gz");
  const { f1, updates } = scored(stream, ["--model", "stationary"]);
  await page.getByRole("button", { name: `Open 22-bulgarian-protests: stationary has F1 ${f1?.toFixed(4)}` }).press("Enter");
  expect(await ready(page)).toBe(updates);
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await expect(page.getByTestId("experiment-events")).toHaveText("Your 4 events");
});

test("with enough stories, a retrained model's row is cross-validated as on the command line", async ({ page }) => {
  await experiment(page);
  const [row] = printedRows(await chooseEvents(page), "--model", "all", "--candidates", "titles", "--cross-validate");
  await page.getByLabel("Candidates").last().selectOption({ label: "Titles only" });
  await retrain(page);
  await expect(rowOf(page, "retrained-1", "titles")).toContainText("cross-validated");
  await expect(rowOf(page, "retrained-1", "titles").locator('[data-measure="f1"] .mean')).toHaveText(row?.means.f1?.toFixed(4) ?? "");
});

test("on the demos, switching features off retrains without them, and the result joins the comparison", async ({ page }) => {
  await experiment(page);
  await expect(page.getByTestId("experiment-events")).toContainText("Three events can show very little");
  await page.getByLabel("Recent articles", { exact: true }).uncheck();
  await page.getByLabel("Position", { exact: true }).uncheck();
  await expect(page.getByLabel("Centrality (LexRank)")).not.toBeChecked();
  await expect(page.getByLabel("The sentence", { exact: true })).toBeChecked({ indeterminate: true });
  const model = await retrain(page);
  await expect(rowOf(page, "retrained-1")).toContainText("trained on 3");

  const without = "position,sumbasic-sum,sumbasic-mean,sumbasic-product,novelty,lexrank,degree,document-age,document-novelty";
  const saved = await download(model.getByRole("button", { name: "Download" }));
  const trained = tidings("train", DEMOS, "--model", "all", "--name", "retrained-1", "--without", without);
  expect(JSON.parse(saved.buffer.toString())).toEqual(JSON.parse(trained));

  await model.getByRole("button", { name: "Add to the comparison" }).click();
  await expect(page.getByTestId("compared-run").last()).toHaveText("retrained-1");
  await expect(page.locator(".weights svg").last().locator(".family")).toHaveText(["The sentence", "Its article", "Earlier updates"]);
});

test("a downloaded model loads again, on a fresh page and on the command line", async ({ page, freshProfile, site }) => {
  await experiment(page);
  const saved = await download((await retrain(page)).getByRole("button", { name: "Download" }));
  const path = test.info().outputPath(saved.name);
  writeFileSync(path, saved.buffer);
  const [row] = printedRows(DEMOS, "--model", path);

  const other = await freshProfile(site.url);
  await other.getByRole("button", { name: "Experiment", exact: true }).click();
  await other.getByTestId("model-input").setInputFiles(path, SLOW);
  await expect(rowOf(other, "retrained-1").locator('[data-measure="f1"] .mean')).toHaveText(row?.means.f1?.toFixed(4) ?? "", SLOW);
});

test("cancelled training, a bad model file and a folder with no events all leave the table as it was", async ({ page }) => {
  await experiment(page);
  const table = page.getByTestId("experiment-table");
  const before = await table.innerText();
  // Holding back the worker's script keeps the task under way until it is cancelled.
  await page.route("**/thread.js", () => undefined, { times: 1 });
  await page.getByRole("button", { name: /^Retrain/ }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.getByTestId("model-input").setInputFiles(madeFile("odd.json", "{}"));
  await expect(page.locator(".experiment-status")).toContainText("odd.json", SLOW);
  await page.locator(".experiment .drop-zone input").first().setInputFiles(madeFile("empty.jsonl", ""));
  await expect(page.locator(".experiment-status")).toContainText("No file is an event", SLOW);
  expect(await table.innerText()).toBe(before);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]] as const) {
  test(`Experiment is accessible and fits ${width} pixels in the ${colorScheme} scheme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await experiment(page);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}
