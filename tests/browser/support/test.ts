// The `test` of every spec: it serves the built page under a sub-path, which `page.goto("./")` opens.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { DIST } from "./paths";
import { serveFolder, type Server } from "./server";

interface Fixtures {
  /** Opens an address in a new browser profile, which has nothing stored or cached. */
  freshProfile: (address: string) => Promise<Page>;
}

/** Keeps a profile on this machine, and collects its uncaught errors and its attempts to leave. */
async function watch(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  context.on("weberror", (uncaught) => faults.push(String(uncaught.error())));
  await context.route(
    (url) => url.protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(url.hostname),
    (route) => {
      faults.push(`the page asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

export const test = base.extend<Fixtures, { site: Server }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      expect(existsSync(join(DIST, "index.html")), `a built page in ${DIST}`).toBe(true);
      const site = await serveFolder(DIST);
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const faults = await watch(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  freshProfile: async ({ browser }, use) => {
    const opened: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (address) => {
      const context = await browser.newContext();
      opened.push({ context, faults: await watch(context) });
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
