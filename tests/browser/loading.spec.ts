// Files that are bad, large or out of order.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, madeFile, openStream, ready, streamFile, test } from "./support";
import { expectFeed, printed, QUAKE } from "./support/play";
import { ARTICLES, HEADER } from "./support/work";

const BAD_FILES = [
  { what: "an empty file", file: madeFile("a.jsonl", ""), cause: /empty/i },
  { what: "a broken line", file: madeFile("b.jsonl", [...ARTICLES.slice(0, 4), '{"id": "x', ARTICLES[5]].join("\n")), cause: /line 5/ },
  { what: "a file with no times", file: streamFile("c.jsonl", [{ text: "It shook." }, { text: "It fell." }]), cause: /time/i },
  { what: "a single document", file: madeFile("d.jsonl", ARTICLES[0]), cause: /(one|1) (document|article)/i },
  { what: "a binary file", file: madeFile("e.bin", Buffer.from([0, 1, 2, 255, 0, 254, 7, 0, 0, 3])), cause: /binary/i },
];

for (const { what, file, cause } of BAD_FILES) {
  test(`${what} is refused by its cause, and the run stays`, async ({ page }) => {
    await openStream(page, QUAKE);
    await page.getByTestId("skip-to-end").click();
    await page.getByTestId("stream-input").setInputFiles(file);
    await expect(page.getByTestId("status")).toHaveAttribute("data-state", "error");
    await expect(page.locator(".banner")).toContainText(cause);
    await expect(page.locator(".banner")).toContainText(file.name);
    await expectFeed(page, printed(QUAKE));
  });
}

/** The demo's articles over and over, a few seconds apart: about 25 MB, which is read as it is played. */
function longStream(): string[] {
  const onset = Date.parse("2031-01-14T03:00:00Z");
  const padding = " ".repeat(4000);
  const articles = Array.from({ length: 5000 }, (_, index) => {
    const article = JSON.parse(ARTICLES[index % ARTICLES.length]) as object;
    return JSON.stringify({ ...article, id: `d${index}`, url: undefined, time: new Date(onset + index * 30_000), padding });
  });
  return [HEADER, ...articles];
}

/** Records whether the page ever matches a selector, however briefly. */
function watchFor(selector: string): void {
  new MutationObserver(() => {
    if (document.querySelector(selector)) document.documentElement.dataset.seen = "yes";
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** Run in a worker, this makes each megabyte of a file take a tenth of a second, however fast the machine. */
const SLOW_DISK = `{
  const read = FileReaderSync.prototype.readAsArrayBuffer;
  FileReaderSync.prototype.readAsArrayBuffer = function (blob) {
    const until = performance.now() + blob.size / 10_000;
    while (performance.now() < until);
    return read.call(this, blob);
  };
}`;

test("a large file shows updates while it is read, and explains them afterwards", async ({ page }, info) => {
  const path = info.outputPath("long.jsonl");
  writeFileSync(path, longStream().join("\n"));
  const body = SLOW_DISK + readFileSync(join(DIST, "thread.js"), "utf8");
  await page.context().route("**/thread.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await page.goto("./");
  await page.evaluate(watchFor, "body:has([data-state=loading]):has([role=progressbar]) [data-testid=update]");
  await page.getByTestId("stream-input").setInputFiles(path);
  await ready(page);
  await expect(page.locator("html")).toHaveAttribute("data-seen", "yes");

  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, printed(path));
  expect(await page.locator(".timeline *").count()).toBeLessThan(600);
  await page.keyboard.press("a");
  await expect(page.locator(".article")).toContainText("Article 5,000 of 5,000");
  await page.locator(".sentence", { hasNotText: "Delivered" }).nth(1).click();
  await expect(page.locator(".verdict")).toContainText("Passed over", { timeout: 90_000 });
});

test("a feed of thousands of updates draws only those in sight, wherever it is scrolled to", async ({ page }, info) => {
  const onset = Date.parse("2031-01-14T03:00:00Z");
  const reports = Array.from({ length: 1500 }, (_, index) => ({
    time: new Date(onset + index * 60_000),
    text: `Crews reached district d${index} on road r${index}.`,
  }));
  const path = info.outputPath("reports.jsonl");
  writeFileSync(path, [HEADER, ...reports.map((report) => JSON.stringify(report))].join("\n"));
  await page.goto("./#run.model=all&run.thresholds=[-99,-99]");
  await page.getByTestId("stream-input").setInputFiles(path);
  expect(await ready(page)).toBe(1500);
  await page.getByTestId("skip-to-end").click();
  await expect(page.locator("#update-1499")).toBeInViewport();

  for (const [share, nearest] of [[0.5, /#update-7\d\d\b/], [1, /#update-0\b/]] as const) {
    await page.evaluate((part) => window.scrollTo(0, part * document.documentElement.scrollHeight), share);
    const drawn = () => page.getByTestId("update").evaluateAll((rows) => rows.map(({ id }) => `#${id}`).join(" "));
    await expect.poll(drawn).toMatch(nearest);
    expect(await page.locator(".windowed > *").count()).toBeLessThan(10);
  }

  await page.evaluate(() => window.scrollTo(0, 0));
  await expect(page.locator("#update-0")).toHaveCount(0);
  await page.locator(".target-text .lit", { hasText: /^on$/ }).first().click();
  await expect(page.locator("#update-0")).toBeInViewport();
});

test("a large file out of order starts again visibly, and gives the right updates", async ({ page }, info) => {
  const lines = longStream();
  lines.push(...lines.splice(1, 1));
  const path = info.outputPath("shuffled.jsonl");
  writeFileSync(path, lines.join("\n"));
  await page.goto("./");
  await page.evaluate(watchFor, ".toast .restarted");
  await page.getByTestId("stream-input").setInputFiles(path);
  await ready(page);
  await expect(page.locator("html")).toHaveAttribute("data-seen", "yes");
  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, printed(path));
});

test("cancelling goes back to the run before", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  // The next worker never starts, so the load lasts until it is cancelled.
  await page.context().route("**/thread.js", () => undefined);
  await page.getByTestId("stream-input").setInputFiles(madeFile("other.jsonl", ARTICLES.slice(0, 9).join("\n")));
  await page.getByRole("button", { name: "Cancel" }).click();
  await ready(page);
  await expectFeed(page, printed(QUAKE));
});
