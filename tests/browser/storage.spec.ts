import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST, ROOT, expect, expectAccessible, openStream, ready, serveFolder, test } from "./support";
import { DEMO, arrange, headlines, largeStream, seen } from "./support/sharing";
import { recent, storedKeys } from "./support/work";

test("a stream too large for a link survives a reload the moment it is ready, and with its view", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("stream-input").setInputFiles(largeStream());
  const status = await page.waitForFunction(() => document.querySelector<HTMLElement>("[data-state=ready]")?.dataset.updates);
  const updates = Number(await status.jsonValue());
  await page.reload();
  expect(await ready(page)).toBe(updates);
  await arrange(page);
  const before = await seen(page);
  await page.reload();
  expect(await seen(page)).toEqual(before);
});

test("recent work opens from the start page, and deleting it leaves nothing behind", async ({ page }) => {
  const updates = await openStream(page, largeStream());
  await page.getByTestId("stream-input").setInputFiles(headlines(20));
  await expect.poll(() => storedKeys(page)).toHaveLength(4);

  await page.goto("./");
  await expect(recent(page).getByRole("listitem")).toHaveText([/Ellery flood/, /Long flood/]);
  await expectAccessible(page);
  await recent(page).getByRole("button", { name: /^Long flood/ }).click();
  expect(await ready(page)).toBe(updates);

  await page.getByTitle("Back to the start").click();
  await recent(page).getByRole("button", { name: "Delete Long flood" }).click();
  await expect(recent(page).getByRole("listitem")).toHaveText([/Ellery flood/]);
  expect(await storedKeys(page)).toHaveLength(2);
  await recent(page).getByRole("button", { name: "Delete all" }).click();
  await expect(recent(page)).toBeHidden();
  expect(await storedKeys(page)).toEqual([]);
});

test("a full store is reported, and the run stays on screen", async ({ page, context, site }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 50_000 });
  const updates = await openStream(page, largeStream());
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await ready(page)).toBe(updates);
  await expect(page.getByTestId("update").first()).toBeVisible();
});

test("a blocked store is reported once, and the run stays on screen", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await openStream(page, headlines(20));
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await arrange(page);
  await expect(page.getByTestId("update").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  const cacheNames = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());
  const isControlled = (page: Page): Promise<unknown> =>
    page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const keepsLab = (page: Page): Promise<boolean> =>
    page.evaluate(async () => (await Promise.all(["lab.js", "lab_bg.wasm"].map((path) => caches.match(path)))).every(Boolean));

  test("after one visit to the start page, demos and files play with the server gone", async ({ page }) => {
    const site = await serveFolder(DIST);
    await page.goto(site.url);
    await isControlled(page);
    await site.close();

    await page.goto("about:blank");
    await page.goto(`${site.url}#demo=${DEMO}`);
    expect(await ready(page)).toBeGreaterThan(0);
    await page.getByTestId("stream-input").setInputFiles(headlines(20));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ellery flood");
  });

  test("the second worker is kept only once a demo has played, and then serves offline", async ({ page }) => {
    const site = await serveFolder(DIST);
    await page.goto(site.url);
    await isControlled(page);
    expect(await keepsLab(page)).toBe(false);
    await page.goto(`${site.url}#demo=${DEMO}`);
    await expect.poll(() => keepsLab(page)).toBe(true);

    await site.close();
    await page.goto(`${site.url}#demo=${DEMO}&tab=compare`);
    await expect(page.locator("svg[data-chart=thresholds]")).toBeVisible({ timeout: 90_000 });
  });

  for (const hasPlayed of [true, false]) {
    test(`a new release replaces all that was cached, for a visitor who has ${hasPlayed ? "" : "not "}played`, async ({ page }, info) => {
      const folder = info.outputPath("site");
      cpSync(DIST, folder, { recursive: true });
      const site = await serveFolder(folder);
      await page.goto(site.url);
      await isControlled(page);
      if (hasPlayed) {
        await page.goto(`${site.url}#demo=${DEMO}`);
        await expect.poll(() => keepsLab(page)).toBe(true);
      }
      await page.goto("about:blank");
      await page.goto(site.url);
      const [old] = await cacheNames(page);

      const index = join(folder, "index.html");
      writeFileSync(index, readFileSync(index, "utf8").replace("<head>", '<head><meta name="second-release">'));
      execFileSync("scripts/stamp-release", { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: folder } });
      await page.reload();
      await expect(page.locator("meta[name=second-release]")).toHaveCount(1);
      await expect.poll(() => cacheNames(page)).not.toContain(old);
      expect(await cacheNames(page)).toHaveLength(1);
      expect(await keepsLab(page)).toBe(hasPlayed);

      await site.close();
      await page.reload();
      await expect(page.locator("meta[name=second-release]")).toHaveCount(1);
      await expect(page.getByTestId("status")).toHaveAttribute("data-state", "empty");
    });
  }
});
