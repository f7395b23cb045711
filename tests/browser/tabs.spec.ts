// Two tabs of one browser at once.

import type { Page } from "@playwright/test";
import { expect, openStream, ready } from "./support";
import { expectFetched, feedLink, publish, test } from "./support/following";
import { QUAKE } from "./support/play";
import { addRun, expectRuns, openPairs, openPane, openRecent, quake, recent, storedKeys, target, typeTarget } from "./support/work";

/** Opens a stream in one tab, and the same piece of work in another. */
async function twoTabs(page: Page): Promise<Page> {
  await openStream(page, QUAKE);
  await expect.poll(() => storedKeys(page)).toHaveLength(2);
  const second = await page.context().newPage();
  await openRecent(second, "Brenno");
  await ready(second);
  return second;
}

for (const isTold of [true, false]) {
  test(`six labels in one tab and one in another make seven, ${isTold ? "at once" : "even if no tab hears of the other"}`, async ({ page, context }) => {
    if (!isTold) await context.addInitScript(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
    await page.goto("./");
    await openPairs(page);
    await expect.poll(() => storedKeys(page)).toContain("labels");
    const second = await context.newPage();
    await second.goto("./");
    await openPane(second, "Label");
    for (let step = 0; step < 9; step++) await second.getByLabel("Pair to label").press("ArrowRight");

    await page.keyboard.type("123412");
    if (isTold) await expect(second.getByTestId("labelled")).toContainText("6 of 10");
    await second.getByLabel("Pair to label").press("1");
    for (const shown of [second, page]) {
      if (!isTold) await shown.reload();
      await expect(shown.getByTestId("labelled")).toContainText("7 of 10");
    }
  });
}

test("what two tabs add to one piece of work is all in it", async ({ page }) => {
  const second = await twoTabs(page);
  await typeTarget(page, "Typed in the first tab.");
  await addRun(second);
  for (const shown of [second, page]) {
    await shown.reload();
    await expect(target(shown)).toHaveText("Typed in the first tab.");
    await expectRuns(shown, 5);
  }
});

test("a reload finds the work even if the browser drops the entry's state", async ({ page }) => {
  await openStream(page, QUAKE);
  await addRun(page);
  await page.addInitScript(() => history.replaceState(null, ""));
  await page.reload();
  await expectRuns(page, 5);
});

test("two tabs that type two targets keep both", async ({ page }) => {
  const second = await twoTabs(page);
  await typeTarget(page, "The first.");
  await typeTarget(second, "The second.");
  await expect(second.getByRole("alert")).toContainText("Both are kept");
  for (const [shown, text] of [[page, "The first."], [second, "The second."]] as const) {
    await shown.reload();
    await expect(target(shown)).toHaveText(text);
  }
  await page.goto("./");
  await expect(recent(page).getByRole("listitem")).toHaveCount(2);
});

test("two tabs on one follow keep all that each fetched, even at the same moment", async ({ page, service, context }) => {
  const feed = await service(quake(0, 10));
  const second = await context.newPage();
  for (const shown of [page, second]) {
    await shown.goto(feedLink(feed));
    await expectFetched(shown, 10);
  }
  await publish(page, feed, quake(10, 15));
  await publish(second, feed, quake(15, 20));
  await expectFetched(second, 20);

  // Each tab is given other articles, and both answers leave together.
  const waiting: (() => void)[] = [];
  feed.answer = (_, response) => {
    const from = 20 + 5 * waiting.length;
    waiting.push(() => response.end(quake(from, from + 5)));
    if (waiting.length === 2) waiting.forEach((answer) => answer());
  };
  for (const shown of [page, second]) {
    // The browser's cache would hold the second request back until the first is answered.
    await (await context.newCDPSession(shown)).send("Network.setCacheDisabled", { cacheDisabled: true });
    await shown.getByRole("button", { name: "Check now" }).click();
  }
  for (const shown of [page, second]) await expect(shown.locator("#report")).toContainText(/Fetched (25|30) /);
  feed.answer = "";
  await second.close();
  await page.reload();
  await expectFetched(page, 30);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
