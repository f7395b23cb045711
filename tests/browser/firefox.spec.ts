// The page in an ordinary Firefox, driven over WebDriver BiDi.

import { firefox } from "@playwright/test";
import which from "which";
import { expect, ready, test } from "./support";
import { facts, search } from "./support/brief";
import { expectFeed, printed, QUAKE } from "./support/play";

const executablePath = process.env.TIDINGS_FIREFOX ?? which.sync("firefox", { nothrow: true }) ?? "firefox-esr";

test("a demo plays in Firefox, to the same updates, with its brief and its search", async ({ site }) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: which.sync(executablePath), args: [] });
  try {
    const page = await (await browser.newContext({ permissions: [], serviceWorkers: "allow" })).newPage();
    await page.goto(site.url);
    await page.getByRole("button", { name: "Brenno earthquake" }).click();
    await ready(page);
    await expect(page.getByTestId("update").nth(2)).toBeVisible();
    await page.getByTestId("skip-to-end").click();
    await expectFeed(page, printed(QUAKE));
    await page.getByTestId("show-brief").click();
    await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "91");
    await expect(facts(page).filter({ hasText: "called off the search" })).toHaveCount(1);
    await expect(await search(page, "dam false")).toHaveCount(1);
  } finally {
    await browser.close();
  }
});
