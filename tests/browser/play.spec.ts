// Opening a stream, playing it, and changing the run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, madeFile, openStream, ready, ROOT, sharedData, streamFile, test } from "./support";
import { drop, expectFeed, printed, QUAKE } from "./support/play";

const VAUXHALL = "trec/dev/26-vauxhall-helicopter-crash.jsonl.gz";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const paused = (page: Page) => page.getByRole("group", { name: "Playback" }).getByRole("button", { name: "Play" });
const timeline = (page: Page) => page.getByRole("slider", { name: "Timeline" });
const playhead = async (page: Page) => Number(await timeline(page).getAttribute("aria-valuenow"));

async function openPaused(page: Page): Promise<number> {
  const updates = await openStream(page, QUAKE);
  await button(page, "Skip to the start").click();
  return updates;
}

test("a dropped TREC event plays to the end with exactly the updates that the command line prints", async ({ page }) => {
  const path = sharedData(VAUXHALL);
  await page.goto("./");
  await drop(page, madeFile("vauxhall.jsonl.gz", readFileSync(path)));
  await ready(page);
  await page.getByLabel("Speed").selectOption("1 week/s");
  await expect(paused(page)).toBeVisible();
  await expectFeed(page, printed(path));

  await page.getByRole("combobox", { name: "Model" }).selectOption("All features");
  await expectFeed(page, printed(path, "--model", "all"));
});

for (const demo of ["Brenno earthquake", "Skarra ferry sinking", "Tamsin Valley wildfire"]) {
  test(`the demo "${demo}" plays after one click, marked as fictional`, async ({ page }) => {
    await page.goto("./");
    await expect(page.getByTestId("status")).toHaveAttribute("data-state", "empty");
    await page.getByRole("button", { name: demo }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${demo} (fictional)`);
    await expect.poll(() => page.getByTestId("update").count()).toBeGreaterThan(2);
  });
}

test("the pool and the buffer give the command line's updates", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.getByRole("combobox", { name: "Model" }).selectOption("All features");
  await page.getByRole("combobox", { name: "Candidates" }).selectOption("Titles only");
  await page.getByLabel("Buffer").fill("3");
  await page.getByLabel("Buffer").blur();
  await expectFeed(page, printed(QUAKE, "--model", "all", "--candidates", "titles", "--buffer", "3"));
});

test("a number that is being typed outlasts the clock's ticks and the end of a run", async ({ page }) => {
  await openPaused(page);
  await page.getByLabel("Speed").selectOption("1 min/s");
  await paused(page).click();
  const buffer = page.getByLabel("Buffer");
  await buffer.fill("3");
  // Chosen from a script, so that the field keeps the focus.
  await page.getByRole("combobox", { name: "Model" }).selectOption("All features");
  const updates = printed(QUAKE, "--model", "all").length;
  await expect(page.getByTestId("status")).toHaveAttribute("data-updates", String(updates));
  await expect(buffer).toHaveValue("3");
  await buffer.press("Enter");
  await expect.poll(() => ready(page)).toBe(printed(QUAKE, "--model", "all", "--buffer", "3").length);

  await buffer.fill("0");
  await buffer.press("Enter");
  await expect(buffer).toHaveValue("1");
});

test("the slider gives fewer or more updates", async ({ page }) => {
  const usual = await openStream(page, QUAKE);
  await page.getByLabel("Fewer or more updates").fill("-5");
  await expect.poll(() => ready(page)).toBeLessThan(usual);
  await page.getByLabel("Fewer or more updates").fill("5");
  await expect.poll(() => ready(page)).toBeGreaterThan(usual);
});

test("the keyboard plays, steps, seeks and zooms", async ({ page }) => {
  const updates = await openPaused(page);
  await timeline(page).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("update").last()).toContainText(printed(QUAKE)[0]);
  await page.keyboard.press("End");
  await expect(page.getByTestId("update")).toHaveCount(updates);
  await page.keyboard.press("Home");
  await expect(page.getByTestId("update")).toHaveCount(0);

  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("+");
  await expect(timeline(page)).toContainText("+30 min");
  await page.keyboard.press("0");
  await expect(timeline(page)).toContainText("+2 d");

  await page.keyboard.press("]");
  await expect(page.getByLabel("Speed")).toHaveValue("1 min/s");
  await page.keyboard.press("Space");
  await expect.poll(() => playhead(page)).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await expect(paused(page)).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
});

test("the mouse scrubs, and its wheel zooms", async ({ page }) => {
  await openPaused(page);
  await timeline(page).hover({ position: { x: 300, y: 30 } });
  await page.mouse.down();
  await timeline(page).hover({ position: { x: 400, y: 30 } });
  const early = await playhead(page);
  await timeline(page).hover({ position: { x: 900, y: 30 } });
  await page.mouse.up();
  expect(early).toBeGreaterThan(0);
  expect(await playhead(page)).toBeGreaterThan(2 * early);
  await page.mouse.wheel(0, -900);
  await expect(timeline(page)).not.toContainText("onset");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap seeks, a pinch zooms, and nothing overflows", async ({ page }) => {
    await openPaused(page);
    await timeline(page).tap({ position: { x: 200, y: 30 } });
    await expect.poll(() => playhead(page)).toBeGreaterThan(0);

    const y = ((await timeline(page).boundingBox())?.y ?? 0) + 30;
    const screen = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-apart, apart].map((offset, id) => ({ id, x: 220 + offset, y }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(15) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(90) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(timeline(page)).not.toContainText("onset");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the target's words and the updates lead to each other", async ({ page }) => {
  await openPaused(page);
  await expect(page.locator(".lit")).toHaveCount(0);
  await page.getByTestId("skip-to-end").click();

  const first = page.getByTestId("update").last();
  await first.scrollIntoViewIfNeeded();
  await first.locator("mark").first().hover();
  const word = page.locator(".lit.pointed").first();
  const start = await word.getAttribute("data-start");
  expect((await first.innerText()).toLowerCase()).toContain((await word.innerText()).split(/\W/)[0].toLowerCase());

  await page.getByRole("heading", { level: 1 }).hover();
  await page.locator(`.lit[data-start="${start}"]`).click();
  await expect(first).toBeInViewport();
});

test("without a target the page is a reader, and a pasted target is measured", async ({ page }) => {
  const articles = readFileSync(QUAKE, "utf8").split("\n").slice(1).join("\n");
  const updates = await openStream(page, madeFile("articles.jsonl", articles));
  await page.getByTestId("skip-to-end").click();
  await expect(page.getByTestId("update")).toHaveCount(updates);
  await expect(page.getByRole("region", { name: "Measures" })).toHaveCount(0);

  await button(page, "Add a target").click();
  await page.getByRole("textbox", { name: "Target summary" }).fill("Brenno xylophone");
  await button(page, "Apply").click();
  await expect(page.locator(".figures")).toContainText("Recall0.50");
  await expect(page.locator(".lit")).toHaveText("Brenno");
  expect(await ready(page)).toBe(updates);
});

test("a summary dropped by itself becomes the target", async ({ page }) => {
  await openStream(page, QUAKE);
  await drop(page, madeFile("summary.md", "# Brenno\n\nAn earthquake struck the city, and **many** people died."));
  await expect(page.locator(".target-text")).toContainText("and many people died");
  await ready(page);
});

test("edited queries change the run, and a later onset cuts the stream", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await button(page, "Edit event").click();
  await page.getByLabel("Queries").fill("rescue");
  await button(page, "Apply").click();
  await expectFeed(page, printed(QUAKE, "--query", "rescue"));

  await button(page, "Edit event").click();
  await page.getByLabel("Onset").fill("soonish");
  await button(page, "Apply").click();
  await expect(page.getByRole("alert")).toContainText("soonish");
  await page.getByLabel("Onset").fill("2031-01-15 00:00");
  await button(page, "Apply").click();
  await expect(page.locator(".particulars")).toContainText("From 15 Jan 2031, 00:00 UTC");
});

test("markup stays text, and only a web address becomes a link", async ({ page }) => {
  const lines = readFileSync(QUAKE, "utf8").trim().split("\n").slice(1);
  const articles = lines.map((line, index) => ({
    ...(JSON.parse(line) as object),
    source: "Gazette",
    url: index % 2 === 0 ? "javascript:document.title='changed'" : `https://gazette.example/${index}`,
  }));
  await openStream(page, streamFile("odd.jsonl", [{ event: { title: "1 <b 2", target: "<b>Brenno</b>" } }, ...articles]));
  await page.getByTestId("skip-to-end").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("1 <b 2");
  await expect(page.locator(".target-text b, a.source:not([href^='https://gazette.example/'])")).toHaveCount(0);
  await expect(page.locator("a.source").first()).toBeVisible();
  await expect(page.locator("span.source").first()).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await expect(page.getByTestId("status")).toBeVisible();
    await expectAccessible(page);
    await openStream(page, join(ROOT, "www/demos/skarra-ferry.jsonl"));
    await page.getByTestId("skip-to-end").click();
    await page.getByText("All measures").click();
    await expectAccessible(page);
    await button(page, "Why?").first().click();
    await expect(page.locator(".sentence").first()).toBeVisible();
    await expectAccessible(page);
  });
}
