// A piece of work: what it holds, and that nothing the user does by the way destroys it.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT, expect, expectAccessible, jsonLines, madeFile, openStream, ready, tidings, type Update } from "./support";
import { expectFetched, feedLink, publish, strip, test, updates } from "./support/following";
import { QUAKE, drop } from "./support/play";
import { DEMO, headlines, largeStream, linkParts, tab } from "./support/sharing";
import {
  ARTICLES, addRun, expectRuns, openPairs, openPane, openRecent, quake, recent, saveRunFile, stallStore, storedKeys,
  target, typeTarget,
} from "./support/work";

const SLOW = { timeout: 90_000 };
const TYPED = "My own account of the day.";

/** Judgments by which a stream's first update states the event's one fact. */
function judgmentsOf(stream: string): string {
  const [{ doc, position, text, time }] = jsonLines<Update>(tidings("run", stream));
  const update = `${doc}-${position}`;
  return JSON.stringify({
    nuggets: [{ id: "n", time: Date.parse(time) / 1000, importance: 3, text: "It happened." }],
    updates: { [update]: { duplicate_of: null, text } },
    matches: [{ update, nugget: "n", start: 0, end: 10 }],
  });
}

const judged = (page: Page) => page.locator(".figures div", { hasText: "Judged (H)" });

/** Drops four stories on Experiment, one with judgments, and waits for their table. */
async function dropEvents(page: Page): Promise<void> {
  const folder = test.info().outputPath("events");
  mkdirSync(folder);
  for (const name of ["brenno-earthquake", "skarra-ferry", "tamsin-valley-wildfire"]) {
    copyFileSync(join(ROOT, `www/demos/${name}.jsonl`), join(folder, `${name}.jsonl`));
  }
  writeFileSync(join(folder, "flood.jsonl"), headlines(40).buffer);
  writeFileSync(join(folder, basename(QUAKE, "l")), judgmentsOf(QUAKE));
  await tab(page, "Experiment").click();
  await page.locator(".experiment input[webkitdirectory]").setInputFiles(folder);
  await expect(page.getByTestId("experiment-events")).toHaveText("Your 4 events", SLOW);
}

test("a reload, Recent work and a run file all restore the whole of a piece of work", async ({ page, freshProfile }) => {
  test.setTimeout(300_000);
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.getByText("All measures").click();
  await page.getByLabel("Load TREC judgments").setInputFiles(madeFile("judged.json", judgmentsOf(QUAKE)));
  const h = await judged(page).innerText();
  await typeTarget(page, TYPED);
  await addRun(page);
  await dropEvents(page);
  await page.getByRole("button", { name: /^Retrain/ }).click();
  const row = (of: Page) => of.locator('[data-model="retrained-1"]');
  await expect(row(page)).toContainText("cross-validated", SLOW);
  const figures = await row(page).textContent();
  await openPairs(page);
  await page.keyboard.type("12");
  await tab(page, "Play").click();

  const expectAll = async (of: Page): Promise<void> => {
    await expect(target(of)).toHaveText(TYPED);
    await expect(judged(of)).toHaveText(h, { useInnerText: true });
    await expectRuns(of, 5);
    await openPane(of, "Label");
    await expect(of.getByTestId("labelled")).toContainText("2 of 10");
    await tab(of, "Experiment").click();
    await expect(of.getByTestId("experiment-events")).toHaveText("Your 4 events", SLOW);
    await expect(row(of)).toHaveText(figures ?? "");
    await tab(of, "Play").click();
  };
  await page.reload();
  await expectAll(page);
  await openRecent(page, "Brenno");
  await expectAll(page);
  const other = await freshProfile("./");
  await other.getByTestId("stream-input").setInputFiles(await saveRunFile(page, "experiment", "Your labels"));
  await expectAll(other);
});

test("a point of the Experiment plot opens its event with the judgments", async ({ page }) => {
  await page.goto("./");
  await dropEvents(page);
  await page.getByRole("button", { name: /^Open brenno-earthquake: lexical/ }).press("Enter");
  await expect(judged(page)).toContainText(/0\.\d*[1-9]/);
});

test("a follow's articles and its pause outlast any number of other files, and travel in its run file", async ({ page, service, freshProfile }) => {
  const feed = await service(quake(0, 30));
  await page.goto(feedLink(feed));
  await expectFetched(page, 30);
  await page.getByRole("button", { name: "Pause following" }).click();
  const [before, saved] = [await updates(page), await saveRunFile(page)];
  feed.requests.length = 0;
  for (let count = 2; count < 16; count++) {
    await page.getByTestId("stream-input").setInputFiles(headlines(count, `${count}.jsonl`, `Flood ${count}`));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Flood ${count}`);
  }
  await openRecent(page, "Brenno");
  const other = await freshProfile("./");
  await other.getByTestId("stream-input").setInputFiles(saved);
  for (const shown of [page, other]) {
    await expectFetched(shown, 30);
    await shown.reload();
    await expectFetched(shown, 30);
    await expect(strip(shown)).toContainText("Paused");
    expect(await updates(shown)).toEqual(before);
  }
  expect(feed.requests).toEqual([]);
});

test("two events on one feed are two pieces of work, and deleting one spares the other", async ({ page, service }) => {
  const feed = await service(ARTICLES.slice(0, 30).join("\n"));
  await page.goto(feedLink(feed, "brenno"));
  await expectFetched(page, 30);
  feed.answer = ARTICLES.slice(30, 40).join("\n");
  await page.getByTitle("Back to the start").click();
  await page.getByLabel("Name of the event").fill("rescue");
  await page.getByLabel("Feed addresses").fill(feed.url);
  await page.getByRole("button", { name: "Follow", exact: true }).click();
  await expectFetched(page, 10);

  await page.getByTitle("Back to the start").click();
  await expect(recent(page).getByRole("listitem")).toHaveText([/rescue/, /brenno/]);
  await recent(page).getByRole("button", { name: "Delete rescue" }).click();
  await expect(recent(page).getByRole("listitem")).toHaveCount(1);
  await page.goto(feedLink(feed, "brenno"));
  await expectFetched(page, 40);
});

for (const [what, open] of [
  ["file", (page: Page) => openStream(page, QUAKE)],
  ["demo's link", (page: Page) => page.goto(`./#demo=${DEMO}`).then(() => ready(page))],
] as const) {
  test(`opening the same ${what} again leaves the earlier work whole, and offers it`, async ({ page }) => {
    await open(page);
    await typeTarget(page, TYPED);
    await addRun(page);
    await page.goto("about:blank");
    await open(page);
    await expect(target(page)).not.toHaveText(TYPED);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Open it" }).click();
    await expect(target(page)).toHaveText(TYPED);
    await openRecent(page, "Brenno");
    await expect(target(page)).toHaveText(TYPED);
    await expectRuns(page, 5);
  });
}

test("going back past a typed target does not take it from the saved work", async ({ page }) => {
  await openStream(page, QUAKE);
  await expect.poll(() => linkParts(page.url()).has("file")).toBe(true);
  await typeTarget(page, TYPED);
  await page.goBack();
  await expect(target(page)).not.toHaveText(TYPED);
  await page.reload();
  await expect(target(page)).not.toHaveText(TYPED);
  await openRecent(page, "Brenno");
  await expect(target(page)).toHaveText(TYPED);
});

test("labels and a target that the store had no time to take survive a reload", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}`);
  await ready(page);
  await openPairs(page);
  await stallStore(page);
  await page.keyboard.type("123cwhy not ");
  await tab(page, "Play").click();
  await typeTarget(page, TYPED);
  await page.reload();
  await expect(target(page)).toHaveText(TYPED);
  await openPane(page, "Label");
  await expect(page.getByTestId("labelled")).toContainText("3 of 10");
  await expect(page.getByLabel("Comment")).toHaveValue("why not ");
});

test("changing the order of day and month keeps a pasted target", async ({ page }) => {
  await page.goto("./");
  await drop(page, madeFile("a.csv", "date,text\n03/04/2031,The dam failed.\n04/04/2031,Crews reached the town.\n"));
  await page.getByRole("button", { name: /Day first/ }).click();
  await typeTarget(page, TYPED);
  await page.getByRole("button", { name: "Change the order of day and month" }).click();
  await page.getByRole("button", { name: /Month first/ }).click();
  await expect(page.getByTestId("load-report")).toContainText("month first");
  await expect(target(page)).toHaveText(TYPED);
});

test("a query that matches nothing brings the form back as it was typed, with the reason", async ({ page }) => {
  await openStream(page, madeFile("articles.jsonl", ARTICLES.join("\n")));
  const fields = { Queries: "zeppelin", Onset: "2031-01-14T04:00:00Z", "Target summary": TYPED };
  const field = (name: string) => page.getByRole("dialog").getByRole("textbox", { name });
  await page.getByRole("button", { name: "Edit event" }).click();
  for (const [name, text] of Object.entries(fields)) await field(name).fill(text);
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no documents");
  for (const [name, text] of Object.entries(fields)) await expect(field(name)).toHaveValue(text);

  await field("Queries").fill("brenno");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator(".particulars")).toContainText(/04:00 UTC.*“brenno”/);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(target(page)).toHaveText(TYPED);
});

test("a target that a dropped text replaces can be had back, at once or from Recent work", async ({ page }) => {
  await openStream(page, QUAKE);
  await typeTarget(page, TYPED);
  for (const isUndone of [true, false]) {
    await drop(page, madeFile("shopping.txt", "Eggs and flour."));
    await expect(page.getByText("“shopping.txt” has replaced the target")).toBeVisible();
    await expect(target(page)).toHaveText("Eggs and flour.");
    if (isUndone) await page.getByRole("button", { name: "Undo" }).click();
    else await openRecent(page, "My own account");
    await expect(target(page)).toHaveText(TYPED);
  }
});

test("pasted text that is cleared can be had back", async ({ page }) => {
  await page.goto("./#tab=revisions");
  await page.getByRole("textbox", { name: "Earlier version" }).fill(TYPED);
  await page.getByRole("button", { name: "Clear" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("textbox", { name: "Earlier version" })).toHaveValue(TYPED);
});

test("chosen thresholds outlast a change of buffer and of candidates", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}&run.model=all&run.thresholds=[0.3,0.1]`);
  await page.getByLabel("Buffer").fill("7");
  await page.getByLabel("Buffer").blur();
  await page.getByRole("combobox", { name: "Candidates" }).selectOption("Titles only");
  await expect.poll(() => Object.fromEntries(linkParts(page.url()))).toMatchObject({
    "run.buffer": "7",
    "run.pool": "titles",
    "run.thresholds": "[0.3,0.1]",
  });
});

test("deleting recent work can be undone, files and all", async ({ page }) => {
  const count = await openStream(page, largeStream());
  await expect.poll(() => storedKeys(page)).toHaveLength(2);
  await page.goto("./");
  await recent(page).getByRole("button", { name: "Delete all" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(recent(page)).toContainText("Long flood");
  await openRecent(page, "Long flood");
  expect(await ready(page)).toBe(count);
});

test("when the store is full the page deletes nothing, asks, and stores the work once there is room", async ({ page, service, context, site }) => {
  await page.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = () => Promise.resolve(Boolean((document.documentElement.dataset.persist = "asked")));
  });
  await openStream(page, headlines(2500, "big.jsonl", "Big flood"));
  await expect.poll(() => storedKeys(page)).toHaveLength(2);
  await expect(page.locator("html")).toHaveAttribute("data-persist", "asked");
  // Chromium checks its quota only now and then, so the refusal is staged: a second file does not fit.
  await context.addInitScript(() => {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    const remove = Reflect.get(IDBObjectStore.prototype, "delete");
    IDBObjectStore.prototype.delete = function (key) {
      localStorage.setItem("room", "made");
      return remove.call(this, key);
    };
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Blob && localStorage.getItem("room") === null) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  const feed = await service(quake(0, 30));
  await page.goto("about:blank");
  await page.goto(site.url + feedLink(feed).slice(2));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await publish(page, feed, quake(30, 40));
  await expectFetched(page, 40);
  await page.getByRole("button", { name: "Make room" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Big flood.*KB/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Delete Big flood" }).click();
  await expect(page.getByRole("dialog")).toContainText("There is room now");
  await page.reload();
  await expectFetched(page, 40);
});

test("a store as version 1 wrote it opens whole: a follow, a file and labels", async ({ page, context, site }) => {
  const values = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/store-v1.json"), "utf8")) as Record<string, Record<string, string>>;
  await context.route("**/news", (route) => route.fulfill({ body: "", headers: { "access-control-allow-origin": "*" } }));
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async ({ bytes, blobs }) => {
    const opening = indexedDB.open("tidings", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("work");
      for (const [key, text] of Object.entries(bytes)) table.put(new TextEncoder().encode(text), key);
      for (const [key, text] of Object.entries(blobs)) table.put(new Blob([text]), key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, values);

  // The second time round, this release has written each entry.
  for (let round = 0; round < 2; round++) {
    await openRecent(page, "Brenno");
    await expectFetched(page, 6);
    await tab(page, "Compare").click();
    await ready(page);
    await tab(page, "Play").click();
    await openRecent(page, "flood.jsonl");
    await expect(target(page)).toHaveText(TYPED);
    await expect(page.getByTestId("load-report")).toContainText("Read 12 documents");
    await expectRuns(page, 5);
    await openRecent(page, "Your labels");
    await expect(page.getByTestId("labelled")).toContainText(`${2 + round} of 10`);
    await expect(page.getByLabel("Your name")).toHaveValue("A");
    await page.getByLabel("Pair to label").press("1");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(await storedKeys(page)).toHaveLength(Object.keys({ ...values.bytes, ...values.blobs }).length);
});
