// Following feeds: arrivals, reloads, attention, and servers that let the page down.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { download, expect, expectAccessible, jsonLines, ready, sharedData, type Update } from "./support";
import { expectFetched, feedLink, publish, strip, test, updates } from "./support/following";
import { expectFeed, printed, QUAKE } from "./support/play";
import { openExport, tab } from "./support/sharing";
import { ARTICLES, quake } from "./support/work";

async function saveStream(page: Page): Promise<string> {
  return (await download(page.getByRole("button", { name: "Save stream" }))).buffer.toString();
}

test("a reload halfway through Idalia's advisories ends with the updates of an uninterrupted follow", async ({ page, service, freshProfile, baseURL }) => {
  test.setTimeout(600_000);
  const folder = sharedData("advisories/idalia");
  const snapshots = readdirSync(folder).sort().map((name) => readFileSync(join(folder, name), "utf8"));
  const follow = async (open: (link: string) => Promise<Page>, reloadAt?: number) => {
    const feed = await service(snapshots[0]);
    const shown = await open(feedLink(feed, "idalia"));
    await ready(shown);
    for (const [index, snapshot] of snapshots.entries()) {
      await publish(shown, feed, snapshot);
      if (index === reloadAt) await shown.reload();
    }
    const stream = await saveStream(shown);
    await expect(shown.locator("#report")).toContainText(`kept ${jsonLines(stream).length - 1}.`);
    const exported = await download((await openExport(shown)).getByRole("button", { name: /^JSON Lines/ }));
    return { stream, delivered: jsonLines<Update>(exported.buffer.toString()) };
  };
  const straight = await follow((link) => freshProfile(new URL(link, baseURL).href));
  const reloaded = await follow((link) => page.goto(link).then(() => page), Math.floor(snapshots.length / 2));

  expect(reloaded).toEqual(straight);
  expect(straight.delivered.length).toBeGreaterThan(5);
  const times = jsonLines<{ time: string }>(straight.stream).slice(1).map(({ time }) => time);
  expect(times, "some items arrive late").not.toEqual([...times].sort());
});

test("a link opens a feed, names its host on every tab, and sends no cookie or referrer", async ({ page, service, context }) => {
  const feed = await service(quake());
  await context.addCookies([{ name: "session", value: "1", url: feed.url }]);
  await page.goto(feedLink(feed));
  await ready(page);
  await expectFeed(page, printed(QUAKE, "--query", "brenno"));
  await expectAccessible(page);
  await tab(page, "Revisions").click();
  await expect(strip(page)).toContainText(`Contacting ${feed.host}`);
  expect(Object.keys(feed.requests[0].headers).filter((name) => /cookie|referer/.test(name))).toEqual([]);
});

test("the form contacts nothing until it is sent, and then merges its feeds", async ({ page, service }) => {
  const feeds = [await service(quake(20)), await service(quake(0, 30))];
  await page.goto("./");
  await page.getByLabel("Feed addresses").fill(feeds.map(({ url }) => url).join("\n"));
  await expect(page.getByText(`This will contact ${feeds[0].host}, ${feeds[1].host}, straight`)).toBeVisible();
  await expectAccessible(page);
  expect(feeds.flatMap(({ requests }) => requests)).toEqual([]);
  await page.getByRole("button", { name: "Follow", exact: true }).click();
  await expectFeed(page, printed(QUAKE));

  const saved = test.info().outputPath("saved.jsonl");
  writeFileSync(saved, await saveStream(page));
  expect(printed(saved)).toEqual(printed(QUAKE));
});

test("late articles add to what was delivered, and the past can be read meanwhile", async ({ page, service }) => {
  const feed = await service(quake(20, 35));
  await page.goto(feedLink(feed));
  await ready(page);
  const before = await updates(page);
  await page.getByRole("button", { name: "Skip to the start" }).click();
  const past = await updates(page);
  await publish(page, feed, quake());
  await expectFetched(page, ARTICLES.length);
  expect(await updates(page)).toEqual(past);

  await page.getByRole("button", { name: "Back to live" }).click();
  await expect.poll(async () => (await updates(page)).length).toBeGreaterThan(before.length);
  expect((await updates(page)).slice(0, before.length)).toEqual(before);
  const latest = page.getByTestId("update").first();
  const text = await latest.locator(".update-text").innerText();
  await latest.getByRole("button", { name: /Why/ }).click();
  await expect(page.locator(".why")).toContainText(text);
});

test("new updates are counted in the title, notified if asked for, and remembered over a reload", async ({ page, service }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const shown: string[] = [];
    class Recorded extends EventTarget {
      static permission = "granted";
      static requestPermission = () => Promise.resolve("granted");
      constructor(title: string) {
        super();
        shown.push(title);
      }
    }
    Object.assign(window, { Notification: Recorded, shown });
  });
  const feed = await service(quake(0, 10));
  /** Lets the page fetch by itself, and returns how many updates that added. */
  const wait = async (articles: number) => {
    const before = await ready(page);
    feed.answer = quake(0, articles);
    await page.clock.fastForward(31_000);
    await expectFetched(page, articles);
    return (await ready(page)) - before;
  };
  await page.goto(feedLink(feed));
  const unasked = await wait(25);
  await expect(page).toHaveTitle(new RegExp(`^\\(${unasked}\\) `));
  await page.getByRole("button", { name: "Notify me" }).click();
  await expect(page).toHaveTitle(/^[^(]/);
  const asked = await wait(45);
  await expect.poll(() => page.evaluate("shown")).toEqual([expect.stringContaining(`: ${asked} new update`)]);
  await page.getByRole("button", { name: "Mark as read" }).click();

  const seen = await ready(page);
  feed.answer = quake();
  await page.reload();
  await expect(page.getByText(new RegExp(`^${(await ready(page)) - seen} new updates? since you last looked`))).toBeVisible();
});

test("nothing is lost or repeated through bad replies, a lost connection and a reload in an outage", async ({ page, service, context }) => {
  const feed = await service("");
  await page.goto(feedLink(feed));
  expect(await ready(page)).toBe(0);
  await publish(page, feed, quake(0, 30));
  await expectFetched(page, 30);
  const before = await updates(page);
  await publish(page, feed, 304);
  await expect(strip(page)).toHaveAttribute("data-state", "live");
  for (const [answer, said] of [
    [429, "asks for fewer requests"],
    ["<rss><channel>", "cut short"],
    [" ".repeat(26_000_000), "the limit is 25 MB"],
    [500, "status 500"],
  ] as const) {
    await publish(page, feed, answer);
    await expect(strip(page)).toContainText(said);
  }
  await page.reload();
  await ready(page);
  await expectFeed(page, before);

  await context.setOffline(true);
  await page.getByRole("button", { name: "Check now" }).click();
  await expect(strip(page)).toContainText("offline");
  feed.answer = quake(20);
  await context.setOffline(false);
  await expectFetched(page, ARTICLES.length);
  await publish(page, feed, quake());
  const texts = await updates(page);
  expect([texts.slice(0, before.length), texts.length]).toEqual([before, new Set(texts).size]);
  await expectFetched(page, ARTICLES.length);
});

test("a refused origin is explained, with the command that gets past it", async ({ page, service }) => {
  const feed = await service(quake());
  feed.allowsOrigin = false;
  await page.goto(feedLink(feed));
  await expect(page.getByTestId("status")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("refuses cross-origin requests");
  await expect(strip(page)).toContainText(`tidings follow '${feed.url}' --query 'brenno'`);
  await expectAccessible(page);
  feed.allowsOrigin = true;
  await publish(page, feed, quake());
  await expectFeed(page, printed(QUAKE, "--query", "brenno"));
});

test("a silent server is given up on, and a paused page asks nothing", async ({ page, service }) => {
  await page.clock.install();
  const feed = await service(() => undefined);
  await page.goto(feedLink(feed));
  await expect.poll(() => feed.requests.length).toBe(1);
  await page.clock.fastForward(31_000);
  await expect(page.getByRole("alert")).toContainText("timed out");
  await page.getByRole("button", { name: "Pause following" }).click();
  await page.clock.fastForward(3_600_000);
  await expect(strip(page)).toContainText("No longer contacting");
  expect(feed.requests).toHaveLength(1);
  feed.answer = quake();
  await page.getByRole("button", { name: "Resume following" }).click();
  await expectFeed(page, printed(QUAKE, "--query", "brenno"));
});

test("an address with a password or another scheme is never fetched", async ({ page, service }) => {
  const feed = await service(quake());
  for (const [start, said] of [["http://me:secret@", "sends no credentials"], ["ftp://", "http:// or https://"]]) {
    await page.goto(feedLink({ ...feed, url: feed.url.replace("http://", start) }));
    await expect(page.getByRole("alert")).toContainText(said);
  }
  expect(feed.requests).toEqual([]);
});

test("a feed whose dates are ambiguous is asked about", async ({ page, service }) => {
  const feed = await service("date,title\n03/04/2031,Brenno quake\n03/04/2031,Brenno port shut\n");
  await page.goto(feedLink(feed));
  await strip(page).getByRole("button", { name: /Day first/ }).click();
  await expectFetched(page, 2);
});
