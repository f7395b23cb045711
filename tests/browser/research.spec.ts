// Runs, features and models that a researcher brings to the page.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { scored } from "./scored";
import { download, expect, expectAccessible, jsonLines, madeFile, openStream, ready, ROOT, sharedData, test, tidings } from "./support";
import { drop, expectFeed, printed, QUAKE } from "./support/play";
import { copyLink, openExport, tab } from "./support/sharing";

const DEMOS = join(ROOT, "www/demos");
const SLOW = { timeout: 90_000 };

async function compare(page: Page, stream = QUAKE): Promise<void> {
  await openStream(page, stream);
  await page.getByTestId("skip-to-end").click();
  await tab(page, "Compare").click();
  await ready(page);
}

function last(page: Page, measure: string): Locator {
  return page.getByTestId("compare-measures").locator(`[data-measure="${measure}"]`).last();
}

async function experiment(page: Page): Promise<void> {
  await page.goto("./");
  await tab(page, "Experiment").click();
  await expect(page.getByTestId("experiment-table")).toBeVisible(SLOW);
}

function saved(name: string, text: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

test("a run dropped on Compare gets a lane and its measures, which a reload and a link keep", async ({ page, freshProfile }) => {
  await compare(page);
  await drop(page, madeFile("mine.jsonl", tidings("run", QUAKE, "--model", "agk")));
  const f1 = scored(QUAKE, ["--model", "agk"]).f1.toFixed(3);
  await expect(page.getByTestId("compared-run").last()).toHaveText("mine");
  await expect(page.locator(".timeline")).toContainText("mine");
  await expect(last(page, "f1")).toContainText(f1);
  await expect(page.getByTestId("compare-overlap").locator("tbody tr")).toHaveCount(5);
  await expect(page.getByTestId("status")).toContainText("5 runs");
  await expectAccessible(page);

  await expect(last(await freshProfile(await copyLink(page)), "f1")).toContainText(f1, SLOW);
  await page.reload();
  await expect(last(page, "f1")).toContainText(f1, SLOW);
});

test("a run that delivers before publication is refused with its line, and the comparison stays", async ({ page }) => {
  await compare(page);
  await page.getByTestId("run-input").setInputFiles(madeFile("early.ssv", "1 us early brenno-02 1 1000 1\n"));
  await expect(page.getByRole("alert")).toContainText('line 1: it delivers from "brenno-02"');
  await expect(page.getByTestId("compared-run")).toHaveCount(4);
  await expect(page.getByTestId("compare-measures")).toBeVisible();
});

test("TREC's winning run is compared with ours, and what it cites outside the stream is counted", async ({ page }) => {
  const run = sharedData("trec-original/run-2APSal.ssv");
  const updates = readFileSync(run, "utf8").match(/^14\s/gm)?.length;
  await compare(page, sharedData("trec/dev/14-boston-marathon-bombing.jsonl.gz"));
  await page.getByTestId("run-input").setInputFiles(run);
  await expect(page.locator(".runs .caution")).toContainText(`of the ${updates} updates`, SLOW);
  await expect(last(page, "updates")).toHaveText(updates?.toLocaleString("en") ?? "");
});

test("runs on Experiment get the command line's row, and the table downloads for a paper", async ({ page }) => {
  const runs = readdirSync(DEMOS).map((name) => saved(name, tidings("run", join(DEMOS, name), "--eagerness", "-3")));
  await experiment(page);
  await page.getByTestId("runs-input").setInputFiles(runs);
  const flags = ["--model", "all", "--candidates", "first-ten", "--run", `mine=${test.info().outputPath()}`, "--format", "json"];
  const [{ tables }] = jsonLines<{ tables: { rows: { means: { f1: number } }[] }[] }>(tidings("experiment", DEMOS, ...flags));
  const f1 = tables[0].rows[1].means.f1.toFixed(4);
  await expect(page.locator('[data-pool="first-ten"] [data-measure="f1"] .mean').last()).toHaveText(f1, SLOW);
  await page.getByLabel("Confidence intervals").check();
  await expect(page.locator(".results .margin").first()).toBeVisible();
  const latex = (await download(page.getByRole("button", { name: "LaTeX" }))).buffer.toString();
  expect(latex).toContain(f1);
  expect(latex).toContain("\\pm");
});

test("a table of features is ticked, trained on as by the command line, and compared", async ({ page }) => {
  const rows = readdirSync(DEMOS).flatMap((name) => tidings("features", join(DEMOS, name)).trim().split("\n").slice(1));
  const lines = rows.map((row, index) => `${row.split(",", 2).join()},${index % 3},${index % 7}`);
  const table = saved("table.csv", ["doc,position,thirds,sevenths", ...lines].join("\n"));
  await experiment(page);
  await page.getByTestId("features-input").setInputFiles(table);
  await expect(page.getByLabel("thirds")).toBeChecked(SLOW);
  await page.getByRole("button", { name: "Retrain with 32 features" }).click();
  const model = page.getByTestId("own-model");
  await expect(model).toBeVisible(SLOW);
  const file = (await download(model.getByRole("button", { name: "Download" }))).buffer.toString();
  expect(JSON.parse(file)).toEqual(JSON.parse(tidings("train", DEMOS, "--features", table, "--name", "retrained-1")));

  await model.getByRole("button", { name: "Add to the comparison" }).click();
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  const { f1 } = scored(QUAKE, ["--model", saved("model.json", file), "--features", table]);
  await expect(last(page, "f1")).toContainText(f1.toFixed(3));
  await expect(page.locator(".weights svg").last()).toContainText("sevenths");
});

test("a model trained on titles runs on titles", async ({ page }) => {
  const model = saved("titles.json", tidings("train", DEMOS, "--model", "all", "--candidates", "titles"));
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.getByLabel("Load a model file").setInputFiles(model);
  await expectFeed(page, printed(QUAKE, "--model", model));
});

test("the runs and the pictures to export are named", async ({ page }) => {
  await compare(page);
  const dialog = await openExport(page);
  await expect(dialog.getByLabel("Run to export").locator("option")).toContainText(["stationary", "non-stationary", "all"]);
  const picture = await download(dialog.getByRole("button", { name: /weights.* as SVG/i }).first());
  expect(picture.name).toMatch(/-all\.svg$/);
  expect(picture.buffer.toString()).toContain("(fictional) · all");
});
