// Files as users have them, opened on the page: the load report and the questions.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT, expect, expectAccessible, madeFile, openStream, ready, streamFile, test, type MadeFile } from "./support";

const FORMATS = join(ROOT, "tests/readers/formats");
const STORY = ["The dam above Port Alta failed during the night.", "Rescue crews reached the flooded town at dawn."] as const;

function table(header: string, first: string, second: string): MadeFile {
  return madeFile("clippings.csv", `${header}\n${first},${STORY[0]}\n${second},${STORY[1]}\n`);
}

async function choose(page: Page, files: MadeFile | MadeFile[]): Promise<void> {
  await page.goto("./");
  await page.getByTestId("stream-input").setInputFiles(files);
}

test("every form of one story opens, and together they merge without repeats", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("stream-input").setInputFiles(readdirSync(FORMATS).map((name) => join(FORMATS, name)));
  await ready(page);
  // Three articles, and the three bare headlines that GDELT has for them.
  await expect(page.getByTestId("load-report")).toContainText(/Read 39 documents from 13 files .* and kept 6\./);
});

test("the report names the fields used and the rows skipped", async ({ page }) => {
  await openStream(page, join(FORMATS, "news-please.jsonl"));
  const report = page.getByTestId("load-report");
  for (const words of ["date_publish", "maintext", "Skipped 1 row with no time", "line 4", "no zone were read as UTC"]) {
    await expect(report).toContainText(words);
  }
  await report.getByText("Choose other columns").click();
  await expectAccessible(page);
});

test("unknown columns are picked over a preview", async ({ page }) => {
  await choose(page, table("Wann,Was", "2031-01-14 03:05", "2031-01-14 09:40"));
  await expect(page.getByRole("cell", { name: STORY[0] })).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Time", exact: true })).toHaveValue("Wann");
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "Title" }).selectOption("Was");
  await page.getByRole("button", { name: "Read with these columns" }).click();
  await ready(page);
  await expect(page.getByTestId("load-report").locator("dl")).toHaveText(/Time\s*Wann\s*Title\s*Was/);
});

test("dates that could be day or month first are asked about, and the answer can be changed", async ({ page }) => {
  await choose(page, table("date,text", "03/04/2031", "04/04/2031"));
  await page.getByRole("button", { name: "Day first 3 Apr 2031" }).click();
  await ready(page);
  await expect(page.getByTestId("load-report")).toContainText("Read dates day first");
  await page.getByRole("button", { name: "Change the order of day and month" }).click();
  await page.getByRole("button", { name: "Month first 4 Mar 2031" }).click();
  await expect(page.getByTestId("load-report")).toContainText("Read dates month first");
});

test("picking a zone moves the times that named none", async ({ page }) => {
  await openStream(page, table("date,text", "2031-01-14 04:05", "2031-01-14 10:40"));
  await page.getByRole("combobox", { name: "Zone of times" }).selectOption("Europe/Berlin");
  await expect(page.getByTestId("load-report")).toContainText("no zone were read as Europe/Berlin");
  await expect(page.getByRole("main")).toContainText("14 Jan 2031, 03:05 UTC");
});

test("TREC's files ask for a topic", async ({ page }) => {
  const topics = "<events><event><id>1</id><title>Ferry</title></event><event><id>2</id><title>Dam</title></event></events>";
  const rows = [
    "query_id\tupdate_id\tdoc_id\tsentence_id\tupdate_text",
    "TS31.1\t1926126300-a-0\t1926126300-a\t0\tA ferry sank .",
    `TS31.2\t1926126300-b-0\t1926126300-b\t0\t${STORY[0]}`,
    `TS31.2\t1926150000-c-0\t1926150000-c\t0\t${STORY[1]}`,
  ];
  await choose(page, [madeFile("topics.xml", topics), madeFile("updates.tsv", rows.join("\n"))]);
  await page.getByRole("button", { name: "Dam Topic 2" }).click();
  await expect(page.getByTestId("load-report")).toContainText("Read 2 documents from 2 files (TREC)");
});

test("a file in a legacy encoding asks which", async ({ page }) => {
  const text = "date,Peña,text\n2031-01-14,,Peña Alta is flooded.\n2031-01-15,,The water has gone.\n";
  await choose(page, madeFile("clippings.csv", Buffer.from(text, "latin1")));
  await page.getByRole("button", { name: "Western European" }).click();
  await page.getByText("Choose other columns").click();
  await expect(page.getByRole("cell", { name: "Peña Alta is flooded." })).toBeVisible();
});

test("a broken line is named, and can be left out", async ({ page }) => {
  const good = streamFile("news.jsonl", STORY.map((text) => ({ time: "2031-01-14", text })));
  await choose(page, madeFile(good.name, `${good.buffer.toString()}{"time": "20`));
  await expect(page.getByTestId("status")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("news.jsonl, line 3: not valid JSON");
  await page.getByRole("button", { name: "Leave out what is broken" }).click();
  await expect(page.getByTestId("load-report")).toContainText("Skipped 1 broken part");
});

test("a fault that cannot be left out is not offered to be", async ({ page }) => {
  await choose(page, madeFile("feed.xml", "<rss><channel><item><title>Dam"));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(page.getByRole("button", { name: "Leave out what is broken" })).toBeHidden();
});

test("markup in a column's name or value stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await choose(page, table(`${markup},Was`, markup, "javascript:alert(1)"));
  await expect(page.getByRole("columnheader", { name: markup })).toBeVisible();
  await expect(page.getByRole("cell", { name: markup })).toBeVisible();
  await expect(page.locator(".import-question :is(img, a)")).toHaveCount(0);
});
