// Servers and steps for the tests of following an event.

import type { IncomingMessage, ServerResponse } from "node:http";
import { expect, type Locator, type Page } from "@playwright/test";
import { serve, type Server } from "./server";
import { test as base } from "./test";

/** A body, a bare status, or a handler that does as it likes. */
export type Answer = string | number | ((url: URL, response: ServerResponse) => void);

/** A server of another origin than the page's, whose answer a test changes as it goes. */
export interface Service {
  url: string;
  host: string;
  answer: Answer;
  allowsOrigin: boolean;
  requests: IncomingMessage[];
}

export const test = base.extend<{ service: (answer: Answer) => Promise<Service> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  service: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (answer) => {
      const service: Service = { url: "", host: "", answer, allowsOrigin: true, requests: [] };
      const server = await serve((request, response) => {
        service.requests.push(request);
        if (service.allowsOrigin) response.setHeader("Access-Control-Allow-Origin", "*");
        if (typeof service.answer === "string") response.end(service.answer);
        else if (typeof service.answer === "number") response.writeHead(service.answer).end();
        else service.answer(new URL(request.url ?? "", service.url), response);
      });
      servers.push(server);
      return Object.assign(service, { url: `${server.url}news`, host: new URL(server.url).host });
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

/** A link as someone would write it by hand. */
export function feedLink(service: Service, query = "brenno"): string {
  return `./#feed=${service.url}&query=${query}`;
}

export function strip(page: Page): Locator {
  return page.getByRole("region", { name: "Following" });
}

/** Changes a feed's answer, and waits until the page has fetched and stored it. */
export async function publish(page: Page, service: Service, answer: Answer): Promise<void> {
  await expect(strip(page)).toContainText("Next check");
  const before = service.requests.length;
  service.answer = answer;
  await page.getByRole("button", { name: "Check now" }).click();
  await expect.poll(() => service.requests.length, { intervals: [20] }).toBeGreaterThan(before);
  await expect(strip(page)).toContainText("Next check");
}

/** Waits until the worker has played this many articles. */
export async function expectFetched(page: Page, articles: number): Promise<void> {
  await expect(page.locator("#report")).toContainText(`Fetched ${articles} article`);
}

/** The updates on screen, the oldest first. */
export async function updates(page: Page): Promise<string[]> {
  return (await page.getByTestId("update").locator(".update-text").allTextContents()).reverse();
}
