import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import {
  expect,
  expectAccessible,
  jsonLines,
  openStream,
  ready,
  ROOT,
  streamFile,
  test,
  tidings,
  type MadeFile,
  type Update,
} from "./support";
import { scored } from "./scored";

const DEMO = join(ROOT, "www/demos/brenno-earthquake.jsonl");
const FLAGS = [["--model", "stationary"], ["--model", "non-stationary"], ["--model", "all"], []];

async function compare(page: Page, file: string | MadeFile = DEMO): Promise<void> {
  await openStream(page, file);
  await page.getByTestId("skip-to-end").click();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await ready(page);
  await expect(page.getByTestId("compared-run")).toHaveCount(4);
}

function column(page: Page, measure: string): Locator {
  return page.getByTestId("compare-measures").locator(`[data-measure="${measure}"]`);
}

async function numbers(cells: Locator): Promise<number[]> {
  return (await cells.allTextContents()).map((text) => parseFloat(text));
}

function updatesOf(flags: string[]): Update[] {
  return jsonLines<Update>(tidings("run", DEMO, ...flags));
}

test("Compare opens on the three feature sets and the default model, measured as the command line measures them", async ({ page }) => {
  await compare(page);
  const expected = FLAGS.map((flags) => scored(DEMO, flags));
  for (const measure of Object.keys(expected[0] ?? {})) {
    const values = expected.map((scores) => scores[measure] ?? NaN);
    expect(await numbers(column(page, measure)), measure).toEqual(values.map((value) => Number(value.toFixed(3))));
    const best = await column(page, measure).evaluateAll((cells) => cells.map((cell) => cell.classList.contains("best")));
    expect(best, measure).toEqual(values.map((value) => measure !== "updates" && value === Math.max(...values)));
  }
});

test("the curves, the table and the target all follow the playhead", async ({ page }) => {
  await compare(page);
  const [curves, lit] = [page.locator(".timeline .curve"), page.locator(".first-words .lit")];
  await expect(curves).toHaveCount(8);
  await page.getByRole("button", { name: "Recall", exact: true }).click();
  await expect(curves).toHaveCount(4);

  const litAtTheEnd = await lit.count();
  await page.getByRole("button", { name: "Skip to the start" }).click();
  await expect(lit).toHaveCount(0);
  const runs = FLAGS.map(updatesOf);
  const moments = [...new Set(runs.flat().map(({ time }) => time))].sort().slice(0, 5);
  for (const now of moments) {
    await page.getByRole("button", { name: "Next update" }).click();
    await expect(column(page, "updates")).toHaveText(runs.map((run) => String(run.filter(({ time }) => time <= now).length)));
  }
  expect(await lit.count()).toBeGreaterThan(0);
  expect(await lit.count()).toBeLessThan(litAtTheEnd);
});

test("a run is any model, pool and buffer, and there are at most six, each in its own colour", async ({ page }) => {
  await compare(page);
  const add = page.getByRole("button", { name: "Add a run" });
  await add.click();
  await page.getByLabel("Model", { exact: true }).selectOption({ label: "All features" });
  await ready(page);
  await page.getByLabel("Candidates", { exact: true }).selectOption({ label: "Titles only" });
  await ready(page);
  await page.getByLabel("Buffer").fill("5");
  await page.getByLabel("Buffer").press("Enter");
  await ready(page);
  await expect(page.getByTestId("compared-run").last()).toHaveText("all, titles, buffer 5");
  const { f1 } = scored(DEMO, ["--model", "all", "--candidates", "titles", "--buffer", "5"]);
  await expect(column(page, "f1").last()).toContainText(f1?.toFixed(3) ?? "");

  await add.click();
  await expect(add).toBeDisabled();
  const swatches = page.getByTestId("compared-run").locator(".swatch");
  const colours = await swatches.evaluateAll((all) => all.map((swatch) => getComputedStyle(swatch).backgroundColor));
  expect(new Set(colours).size).toBe(6);
  await page.getByRole("button", { name: "Remove stationary" }).click();
  await expect(column(page, "f1")).toHaveCount(5);
});

test("a word of the target has the colour of the run that covered it first", async ({ page }) => {
  await compare(page);
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const runs = FLAGS.map(updatesOf);
  const colourOf = (word: string): string => {
    const times = runs.map((run) => Date.parse(run.find(({ text }) => wordsOf(text).includes(word))?.time ?? "9999"));
    const first = Math.min(...times);
    return `run-${times.indexOf(first) === times.lastIndexOf(first) ? times.indexOf(first) : 6}`;
  };
  const lit = page.locator(".first-words .lit");
  const marks = await lit.evaluateAll((all) => all.map((mark) => ({ text: mark.textContent, classes: [...mark.classList] })));
  expect(marks.length).toBeGreaterThan(20);
  for (const { text, classes } of marks) {
    // A figure such as "6.8" is two words, and is lit with the later.
    for (const word of wordsOf(text.replace(/\d+([.,:]\d+)+/g, ""))) expect(classes, word).toContain(colourOf(word));
  }
  await lit.first().hover();
  expect(wordsOf(await page.locator(".pointed-update .said").innerText())).toContain(wordsOf(marks[0]?.text ?? "")[0]);
});

test("what one run delivered and another missed is listed, with why not", async ({ page }) => {
  await compare(page);
  await page.getByLabel("Delivered by").selectOption({ label: "stationary" });
  await page.getByLabel("Looked for in").selectOption({ label: "non-stationary" });
  const [own, other] = FLAGS.slice(0, 2).map((flags) => updatesOf(flags).map(({ text }) => text));
  const missed = page.getByTestId("difference").filter({ has: page.locator(".badge", { hasText: "missed" }) });
  await expect(page.getByTestId("difference-summary")).toContainText(`Of ${own?.length} updates so far, “non-stationary” missed ${await missed.count()} `);
  for (const text of await missed.locator(".said").allTextContents()) {
    expect(own).toContain(text);
    expect(other).not.toContain(text);
  }
  await missed.first().getByRole("button", { name: "Why not?" }).click();
  await expect(page.locator(".why")).toContainText("Passed over");
});

test("both linear models' weights are drawn, grouped by family", async ({ page }) => {
  await compare(page);
  const charts = page.locator(".weights svg");
  await expect(charts).toHaveCount(2);
  await expect(charts.last().locator(".family")).toHaveText(["The sentence", "Its article", "Recent articles", "Earlier updates"]);
  await page.getByLabel("Look inside").selectOption({ label: "stationary" });
  for (const chart of await charts.all()) {
    await expect(chart.locator(".family")).toHaveText(["The sentence", "Its article"]);
    const weights = (await numbers(chart.locator(".weight text:last-child"))).map(Math.abs);
    const bars = await chart.locator(".bar").evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
    expect(weights[bars.indexOf(Math.max(...bars))]).toBe(Math.max(...weights));
  }
});

test("a click or a key on the map of thresholds applies that pair and gives the F1 that it promised", async ({ page }) => {
  await compare(page);
  const expectApplied = async (cell: Locator): Promise<void> => {
    const [, f1, updates] = /F1 (\S+) with (\d+)/.exec((await cell.getAttribute("aria-label")) ?? "") ?? [];
    await expect(cell.locator(".in-use")).toBeVisible();
    await expect(column(page, "updates").nth(2)).toHaveText(updates ?? "");
    await expect(column(page, "f1").nth(2)).toContainText(f1 ?? "");
  };
  const cells = page.locator(".heat").getByRole("button");
  await cells.first().click();
  await expectApplied(cells.first());
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectApplied(cells.nth(1));

  await page.getByRole("button", { name: "all, adjusted", exact: true }).click();
  await page.getByRole("button", { name: "Reset thresholds" }).click();
  await expect(column(page, "updates").nth(2)).toHaveText(String(updatesOf(["--model", "all"]).length));
});

test("without a target there are lanes, counts, overlap and who was first", async ({ page }) => {
  const [header, ...documents] = jsonLines<{ event: object }>(readFileSync(DEMO, "utf8"));
  await compare(page, streamFile("untargeted.jsonl", [{ event: { ...header?.event, target: undefined } }, ...documents]));
  await expect(page.locator(".timeline")).toContainText("non-stationary");
  await expect(page.locator(".timeline .curve, .first-words")).toHaveCount(0);

  const rows = page.getByTestId("compare-overlap").locator("tbody tr");
  for (const [index, flags] of FLAGS.entries()) {
    const [updates, ...standing] = (await numbers(rows.nth(index).locator("td"))).slice(0, 5);
    expect(updates).toBe(updatesOf(flags).length);
    expect(standing.reduce((sum, count) => sum + count)).toBe(updates);
  }
  await page.getByRole("button", { name: "Add a run" }).click();
  await ready(page);
  await expect(rows.nth(3).locator("td").last()).toHaveText("100%");
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]] as const) {
  test(`Compare is accessible and fits ${width} pixels in the ${colorScheme} scheme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await compare(page);
    await page.getByRole("button", { name: "all", exact: true }).click();
    await expect(page.locator(".heat")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}
