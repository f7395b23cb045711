// The page in an ordinary Firefox, which Puppeteer drives over WebDriver BiDi.

import { launch } from "puppeteer-core";
import which from "which";
import { expect, test } from "./support";
import { printed, QUAKE } from "./support/play";

const NAME = process.env.TIDINGS_FIREFOX ?? which.sync("firefox", { nothrow: true }) ?? "firefox-esr";

test("a demo plays in Firefox, to the same updates, with its brief and its search", async ({ site }) => {
  const browser = await launch({ browser: "firefox", executablePath: which.sync(NAME), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const texts = (selector: string) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    await page.setViewport({ width: 1280, height: 860 });
    await page.goto(site.url);
    await page.locator(".demo").click();
    await page.waitForSelector("[data-state=ready]");
    const atFirst = (await texts(".update-text")).length;
    await expect.poll(async () => (await texts(".update-text")).length).toBeGreaterThan(atFirst);
    await page.locator("[data-testid=skip-to-end]").click();
    await expect.poll(async () => (await texts(".update-text")).reverse()).toEqual(printed(QUAKE));

    await page.locator("[data-testid=show-brief]").click();
    await expect.poll(async () => (await texts("[data-testid=fact]")).join()).toContain("calls off search");
    expect(await texts("[data-testid=toll-dead] .figure")).toEqual(["91 dead"]);
    await page.locator("#search").fill("dam false");
    await expect.poll(() => texts("[data-testid=hit] > .prose")).toEqual(["Reports of damage to the Ombra dam are false."]);
  } finally {
    await browser.close();
  }
});
