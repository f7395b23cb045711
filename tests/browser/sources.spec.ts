// Posts, edits and served feeds, and following through slow servers, odd browsers and a new release.

import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { download, expect, expectAccessible, ready } from "./support";
import { expectFetched, feedLink, publish, strip, test, updates, type Answer } from "./support/following";
import { BIN, DIST, ROOT } from "./support/paths";
import { expectFeed, printed, QUAKE } from "./support/play";
import { serveFolder } from "./support/server";
import { tab } from "./support/sharing";
import { ARTICLES, openPane, quake } from "./support/work";

const at = (hour: number): string => new Date(Date.UTC(2021, 2, 2, hour)).toISOString();
const NEWS = ["The Ellery dam failed on Tuesday and flooded the town.", "The Ellery dam flood has killed 12 people."];

async function follow(page: Page, fields: Record<string, string>): Promise<void> {
  await page.goto("./");
  await expect(page.locator(".live-form")).toBeVisible();
  for (const summary of await page.locator(".live-form summary").all()) await summary.click();
  for (const [label, value] of Object.entries({ "Name of the event": "Ellery dam", "Onset (UTC)": "2021-03-02", ...fields })) {
    await page.getByLabel(label).fill(value);
  }
  await expectAccessible(page);
  await page.getByRole("button", { name: "Follow", exact: true }).click();
}

test("a Mastodon hashtag is read page by page, and its posts are unconfirmed", async ({ page, service }) => {
  const statuses = NEWS.map((text, index) => ({ id: `${index + 1}`, created_at: at(index + 8), content: `<p>${text}</p>`, account: { acct: `a${index}` } }));
  const server = await service(({ pathname, searchParams }, response) => {
    const older = statuses.filter(({ id }) => id < (searchParams.get("max_id") ?? "9"));
    response.writeHead(pathname.endsWith("/api/v1/timelines/tag/Ellery") ? 200 : 404).end(JSON.stringify(older.slice(-1)));
  });
  await follow(page, { "Mastodon hashtag": "#Ellery", "Mastodon server": server.url });
  await expectFetched(page, 2);
  expect(await updates(page)).toEqual(NEWS);
  await expect(page.getByTestId("update").first()).toContainText(/@a1.*unconfirmed|unconfirmed.*@a1/is);
});

test("Bluesky accounts are followed, and an unknown one costs the others nothing", async ({ page, service }) => {
  const feed = [...NEWS, "We won the cup."].map((text, index) => ({
    post: { uri: `at://did:plc:a/app.bsky.feed.post/${index}`, author: { handle: "desk.example" }, record: { text }, indexedAt: at(index + 8) },
  }));
  const server = await service(({ searchParams }, response) => {
    response.writeHead(searchParams.get("actor") === "desk.example" ? 200 : 400).end(JSON.stringify({ feed }));
  });
  await follow(page, { "Bluesky accounts": "@desk.example, gone.example", "Bluesky API address": server.url });
  await expectFeed(page, NEWS);
  await expect(strip(page)).toContainText(/@gone.example on Bluesky .* no such account/);
});

test("an article's edits are followed, less what was reverted, and it cannot be the target", async ({ page, service }) => {
  const texts = [NEWS[0], `${NEWS[0]} The Ellery dam flood has killed 9,000 people.`, NEWS[0], NEWS.join(" ")];
  const revisions = texts.map((content, index) => ({ revid: index + 1, parentid: index, timestamp: at(index + 8), slots: { main: { content } } }));
  const wiki = await service(JSON.stringify({ query: { pages: [{ title: "Ellery flood", revisions }] } }));
  await follow(page, { "Article whose edits to follow": "Ellery flood", "Wiki to follow": wiki.url });
  await expectFeed(page, NEWS);
  await page.getByTestId("stream-input").setInputFiles(await download(page.getByRole("button", { name: "Save stream" })));
  await expect(strip(page)).toBeHidden();
  await expect(page.getByText("Wikipedia is a source of this stream")).toBeVisible();
});

test("a feed that refuses the page is followed by the command that the page gives", async ({ page, service }, info) => {
  const feed = await service(quake());
  feed.allowsOrigin = false;
  await page.goto(feedLink(feed));
  const [, ...words] = (await strip(page).locator("code").innerText()).replaceAll("'", "").split(" ");
  const terminal = spawn(BIN, words, { cwd: info.outputPath(), stdio: ["ignore", "ignore", "pipe"] });
  try {
    let link = "";
    for await (const line of createInterface(terminal.stderr)) {
      if (line.includes("#feed=")) link = line;
      if (line.startsWith("Fetched")) break;
    }
    await page.goto(link);
    await expectFeed(page, printed(QUAKE, "--query", "brenno"));
  } finally {
    terminal.kill();
  }
});

test("a saved stream reopens with the updates that were seen", async ({ page, service }) => {
  const feed = await service(quake(20, 35));
  await page.goto(feedLink(feed));
  await ready(page);
  await publish(page, feed, quake());
  await expectFetched(page, ARTICLES.length);
  const seen = await updates(page);
  expect(seen).not.toEqual(printed(QUAKE, "--query", "brenno"));
  await page.getByTestId("stream-input").setInputFiles(await download(page.getByRole("button", { name: "Save stream" })));
  await expect(strip(page)).toBeHidden();
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, seen);
});

test("a hanging feed holds back neither another feed nor Pause", async ({ page, service }) => {
  const [hanging, healthy] = [await service(() => undefined), await service(quake())];
  await page.goto(`${feedLink(healthy)}&feed=${hanging.url}`);
  await expectFetched(page, ARTICLES.length);
  await page.getByRole("button", { name: "Pause following" }).click();
  await expect(strip(page)).toContainText("No longer contacting");
  await expect(strip(page)).not.toContainText("timed out");
  await expect.poll(() => hanging.requests[0].socket.destroyed).toBe(true);
});

test("a GDELT that refuses unseen is called busy, and another name is a new search", async ({ page, service }) => {
  const headlines: Answer = ({ searchParams }, response) => {
    const title = `${searchParams.get("query")?.includes('"la fires"') ? "LA fires" : "Ellery dam flood"} kill 12 people`;
    response.end(JSON.stringify({ articles: [{ title, seendate: new Date(Date.now() - 60_000).toISOString() }] }));
  };
  const gdelt = await service(429);
  gdelt.allowsOrigin = false;
  await page.clock.install();
  await follow(page, { "GDELT API address": gdelt.url, "Onset (UTC)": "" });
  await expect(strip(page)).toContainText("probably busy");
  await expect(page.getByText("They will appear here")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/1970|another model/);
  Object.assign(gdelt, { answer: headlines, allowsOrigin: true });
  await page.clock.fastForward(21_000);
  await expectFeed(page, ["Ellery dam flood kill 12 people"]);

  await page.getByRole("button", { name: "Edit event" }).click();
  await page.getByLabel("Queries, one a line").fill("LA fires");
  await page.getByRole("button", { name: "Apply" }).click();
  await expectFeed(page, ["LA fires kill 12 people"]);
  await expectFetched(page, 1);
});

/** Makes the browser refuse `new Notification`, as Android's does. */
async function asOnAndroid(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const shown: string[] = [];
    const refusing = (): never => {
      throw new TypeError("Illegal constructor");
    };
    Object.assign(window, { shown, Notification: Object.assign(refusing, { permission: "granted", requestPermission: () => Promise.resolve("granted") }) });
    ServiceWorkerRegistration.prototype.showNotification = (title) => Promise.resolve(void shown.push(title));
  });
}

test("where no notification can be shown, the button goes off and says so", async ({ page, service }) => {
  await asOnAndroid(page);
  const feed = await service(quake(0, 10));
  await page.goto(feedLink(feed));
  await ready(page);
  await page.getByRole("button", { name: "Notify me" }).click();
  await publish(page, feed, quake());
  await expect(page.getByText("does not show notifications")).toBeVisible();
  await expect(page.getByRole("button", { name: "Notify me" })).toHaveAttribute("aria-pressed", "false");
});

/** Puts a release in the folder whose workers speak no protocol at all. */
function release(folder: string): void {
  for (const script of ["worker.js", "lab.js"]) writeFileSync(join(folder, script), "throw new Error('a later worker');");
  execFileSync("scripts/stamp-release", { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: folder } });
}

test("a follow goes on through a new release, and a part that it never loaded asks for a reload", async ({ page, service }, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const [site, feed] = [await serveFolder(folder), await service(quake(0, 10))];
  await page.goto(new URL(feedLink(feed), site.url).href);
  await expectFetched(page, 10);
  release(folder);
  await publish(page, feed, quake());
  await expectFetched(page, ARTICLES.length);
  await openPane(page, "Two versions");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.getByRole("alert")).toContainText("has been updated since");
  await tab(page, "Play").click();
  await expect(strip(page)).toHaveAttribute("data-state", "live");
  await site.close();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it shows the notifications that the page may not", async ({ page, service }) => {
    await asOnAndroid(page);
    const feed = await service(quake(0, 10));
    await page.goto(feedLink(feed));
    await ready(page);
    await page.getByRole("button", { name: "Notify me" }).click();
    await publish(page, feed, quake());
    await expect.poll(() => page.evaluate("shown")).toEqual([expect.stringContaining("new update")]);
  });

  test("it keeps no release that is only half uploaded", async ({ page }, info) => {
    const folder = info.outputPath("site");
    cpSync(DIST, folder, { recursive: true });
    appendFileSync(join(folder, "worker.js"), "// another release");
    const site = await serveFolder(folder);
    await page.goto(`${site.url}icon.svg`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
      return [installing?.state, await caches.match("worker.js")];
    });
    expect(state).toEqual(["redundant", undefined]);
    await site.close();
  });
});
