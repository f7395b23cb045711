// Starting from a name, with stand-ins for Wikipedia and GDELT that answer as their documentation says.

import type { Page } from "@playwright/test";
import { download, expect, expectAccessible, ready } from "./support";
import { expectFetched, strip, test, type Answer } from "./support/following";

const TITLE = "2021 Ellery flood";
const ARTICLES = Array.from({ length: 300 }, (_, minute) => ({
  url: `https://news.example/${minute}`,
  title: `Ellery's flood closes ${minute + 2} roads`,
  seendate: new Date(Date.UTC(2021, 2, 2, 8, minute)).toISOString().replace(/[-:]|\.000/g, ""),
}));

const gdelt: Answer = ({ searchParams }, response) => {
  const after = searchParams.get("startdatetime") ?? "";
  const articles = ARTICLES.filter(({ seendate }) => seendate.replace(/\D/g, "") > after).slice(0, 250);
  response.end(JSON.stringify({ articles }).replaceAll("'", "\\'"));
};

const wikipedia: Answer = ({ searchParams }, response) => {
  const isEarly = searchParams.get("rvstart") === "2021-03-12T00:00:00Z";
  const revisions = [{ revid: isEarly ? 1 : 2, timestamp: isEarly ? "2021-03-11T09:00:00Z" : "2024-01-01T00:00:00Z" }];
  const text = searchParams.get("oldid") === "1" ? "The flood is closing roads." : "The flood closed roads for a year.";
  const pages = [{ title: TITLE, redirects: [{ title: "Ellery flood" }], revisions }];
  const search = searchParams.get("srsearch") === "ellery" ? [{ title: TITLE }, { title: "Ellery" }] : [];
  response.end(JSON.stringify({ query: { search, pages }, parse: { text: `<p>${text}</p>` } }));
};

/** Searches the wiki at this address, in the dialog that is open. */
async function search(page: Page, api: string, words: string): Promise<void> {
  const dialog = page.getByRole("dialog");
  if (!(await dialog.getByLabel("Wikipedia API address").isVisible())) await dialog.getByText("Another language or wiki").click();
  await dialog.getByLabel("Wikipedia API address").fill(api);
  await dialog.getByLabel("Event", { exact: true }).fill(words);
  await dialog.getByRole("button", { name: "Search" }).click();
}

test("a name leads to an article of ten days on, and to GDELT's headlines page by page", async ({ page, service }) => {
  const [wiki, news] = [await service(wikipedia), await service(gdelt)];
  await page.clock.install();
  await page.goto("./");
  await page.getByText("Period and settings").click();
  await page.getByLabel("GDELT API address").fill(news.url);
  await page.getByRole("button", { name: "Look it up on Wikipedia" }).click();
  await search(page, wiki.url, "ellery");
  await page.getByLabel("ten days after the onset").check();
  await page.getByRole("dialog").getByLabel("Onset (UTC)").fill("2021-03-02");
  await expectAccessible(page);
  await page.getByRole("button", { name: TITLE }).click();
  await expect(page.getByLabel("Name of the event")).toHaveValue(`${TITLE}\nEllery flood`);

  news.answer = (url, response) => {
    news.answer = 429;
    gdelt(url, response);
  };
  await page.getByRole("button", { name: "Follow", exact: true }).click();
  await ready(page);
  await page.clock.fastForward(5000);
  await expect(strip(page)).toContainText("asks for fewer requests");
  await expectFetched(page, 250);
  news.answer = gdelt;
  await page.reload();
  await expectFetched(page, 300);
  await expect(strip(page)).toContainText("Finished");

  await expect(page.locator(".target-text")).toHaveText("The flood is closing roads.");
  await expect(page.getByRole("link", { name: "CC BY-SA 4.0" })).toBeVisible();
  await expect(page.getByRole("link", { name: TITLE })).toHaveAttribute("href", /oldid=1$/);
  expect(wiki.requests.every(({ url }) => url?.includes("origin=*"))).toBe(true);

  await page.getByTestId("stream-input").setInputFiles(await download(page.getByRole("button", { name: "Save stream" })));
  await expect(strip(page)).toBeHidden();
  await expect(page.locator(".target-source")).toContainText(/Wikipedia article .* under CC BY-SA 4.0/);
});

test("an open stream takes today's article as its target, after searches that fail", async ({ page, service }) => {
  const wiki = await service(wikipedia);
  await page.goto("./#demo=brenno-earthquake");
  await ready(page);
  await page.getByRole("button", { name: "Use a Wikipedia article" }).click();
  for (const [answer, said] of [[429, "fewer requests"], ["<html>", "no valid JSON"], [wikipedia, "No article matches"]] as const) {
    wiki.answer = answer;
    await search(page, wiki.url, "nothing");
    await expect(page.getByRole("alert")).toContainText(said);
  }
  await search(page, wiki.url, "ellery");
  await page.getByRole("button", { name: TITLE }).click();
  await expect(page.locator(".target-text")).toHaveText("The flood closed roads for a year.");
});
