// Measures the page on the streams BENCH_SMALL and BENCH_LARGE, and writes JSON to BENCH_RESULT.

import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { DIST, expect, test } from "./support";

const SEEKS = ["Home", "End", "ArrowLeft", "+", "Shift+ArrowLeft", "0", "Home", "End", "Home", "]", "]", "]", "]", "]"];
const PLAY_MS = 5000;
const SETTLE_MS = 300;

const figures: Record<string, number | null> = {};

function setting(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`${name} is not set; run bench/speed.py`);
  return value;
}

/** Waits without a limit, and by a slow timer, so that the waiting costs the page nothing. */
async function appears(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 50, timeout: 0 });
}

/** Opens a view, then times a stream from choosing its file. */
async function timeRun(page: Page, address: string, path: string) {
  await page.goto(address);
  await appears(page, "[data-state=empty]");
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  await page.getByTestId("stream-input").setInputFiles(path);
  await appears(page, "[data-updates]:not([data-updates='0']), [data-state=ready], [data-state=error]");
  const firstUpdateSeconds = elapsed();
  await appears(page, "[data-state=ready], [data-state=error]");
  const seconds = elapsed();
  const status = page.getByTestId("status");
  await expect(status).toHaveAttribute("data-state", "ready");
  return { seconds, firstUpdateSeconds, updates: Number(await status.getAttribute("data-updates")) };
}

/** The peak resident memory of the largest renderer, which holds the tab and its workers. Only Linux tells it. */
async function peakMegabytes(browser: Browser): Promise<number | null> {
  if (process.platform !== "linux") return null;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return (Math.max(...peaks) * 1024) / 1e6;
}

/** The longest that the main thread is kept from a timer, in milliseconds. */
async function longestWhile(page: Page, steps: (page: Page) => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    });
    return seen;
  });
  await steps(page);
  return watch.evaluate(({ longest }) => longest);
}

async function seekAndPlay(page: Page): Promise<void> {
  for (const key of [...SEEKS, "Space"]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(key === "Space" ? PLAY_MS : SETTLE_MS);
  }
}

test.afterAll(() => writeFileSync(setting("BENCH_RESULT"), JSON.stringify(figures)));

test.describe("a first visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the first download", async ({ page, site }) => {
    const fetched = new Set<string>();
    page.context().on("request", (request) => fetched.add(new URL(request.url()).pathname));
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    // By now the offline cache has all that a demo needs. The rest follows only once one has played.
    const files = [...fetched].map((path) => relative(new URL(site.url).pathname, path) || "index.html");
    expect(files).toContain("worker_bg.wasm");
    const all = [...new Set([...files, "service-worker.js"])];
    figures.downloadBytes = all.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
    await page.getByRole("button", { name: "Brenno earthquake" }).click();
    await expect(page.getByTestId("status")).toHaveAttribute("data-state", "ready");
  });
});

test("the small stream", async ({ page }) => {
  const { seconds, updates } = await timeRun(page, "./", setting("BENCH_SMALL"));
  Object.assign(figures, { smallSeconds: seconds, smallUpdates: updates });
});

test("four runs of the small stream", async ({ page }) => {
  figures.fourRunsSeconds = (await timeRun(page, "./#tab=compare", setting("BENCH_SMALL"))).seconds;
  await expect(page.locator(".timeline .lane")).toHaveCount(4);
});

test("thousands of updates", async ({ page }) => {
  const { updates } = await timeRun(page, "./#run.model=agk-document&run.eagerness=5", setting("BENCH_SMALL"));
  Object.assign(figures, { manyUpdates: updates, manyLongestTaskMs: await longestWhile(page, seekAndPlay) });
});

test("the large stream", async ({ page, browser }) => {
  Object.assign(figures, await timeRun(page, "./", setting("BENCH_LARGE")));
  figures.longestTaskMs = await longestWhile(page, seekAndPlay);
  figures.megabytes = await peakMegabytes(browser);

  await page.keyboard.press("End");
  figures.briefLongestTaskMs = await longestWhile(page, async () => {
    await page.getByTestId("show-brief").click();
    await seekAndPlay(page);
  });
  await page.keyboard.press("End");
  const start = performance.now();
  figures.searchLongestTaskMs = await longestWhile(page, async () => {
    await page.locator("#search").fill("killed");
    await appears(page, "[data-testid=hit]");
    figures.firstHitSeconds = (performance.now() - start) / 1000;
    await appears(page, "[aria-busy=false]");
  });
  figures.searchSeconds = (performance.now() - start) / 1000;
});
