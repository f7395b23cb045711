// Play in ordinary use: clock times, messages, keys, a phone, and a browser that cannot start it.

import { expect, expectAccessible, madeFile, openStream, ready, test } from "./support";
import { press } from "./support/brief";
import { QUAKE } from "./support/play";
import { DEMO } from "./support/sharing";
import { target } from "./support/work";

test("a row has its time of publication in the chosen zone, and its headline", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}&playhead=2031-01-14T08:00:00Z`);
  await ready(page);
  const denial = page.getByTestId("update").filter({ hasText: "are false" });
  await expect(denial.locator("time")).toHaveText("14 Jan, 07:40");
  await expect(denial).toContainText("Brenno earthquake: Bulletin 3");
  await page.getByRole("combobox", { name: "Times in" }).selectOption("America/Los Angeles");
  await expect(denial.locator("time")).toHaveText("13 Jan, 23:40");
  await page.reload();
  await expect(page.getByRole("group", { name: "Playback" })).toContainText("14 Jan 2031, 00:00 UTC−8");

  await page.goto(`./#demo=${DEMO}&playhead=2031-01-14T08:00:00Z&clock=Mars/Olympus`);
  await expect(denial.locator("time")).toHaveAttribute("title", "14 Jan 2031, 07:40 UTC");
});

test("an error shows though the feed is scrolled", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.getByTestId("update").nth(20).scrollIntoViewIfNeeded();
  await page.getByLabel("Load a model file").setInputFiles(madeFile("model.json", "no model"));
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
});

test("a later onset leaves the timeline something to show, wherever it was zoomed", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}&zoom=["2031-01-14T03:00:00Z","2031-01-14T06:00:00Z"]`);
  await ready(page);
  await press(page.getByRole("main"), "Edit event");
  await page.getByLabel("Onset").fill("2031-01-16 00:00");
  await press(page.getByRole("dialog"), "Apply");
  await expect(page.locator(".particulars")).toContainText("From 16 Jan");
  await expect(page.locator(".timeline .dot").nth(3)).toBeVisible();
});

test("a figure in the target is lit as one word", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}`);
  await expect(target(page).locator(".lit").filter({ hasText: "1,130" })).toHaveCount(1);
});

test("Space plays after a click on a button, and presses a button that was reached by Tab", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}&playhead=2031-01-14T08:00:00Z`);
  await ready(page);
  const [pause, play] = ["Pause", "Play"].map((name) => page.getByRole("group", { name: "Playback" }).getByRole("button", { name }));
  await page.getByRole("button", { name: "Next update" }).click();
  await page.keyboard.press("Space");
  await expect(pause).toBeVisible();
  await page.keyboard.press("Space");
  await expect(play).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "91");
});

test("the toll and the news come before the choice of model", async ({ page }) => {
  await page.goto(`./#demo=${DEMO}`);
  await expect(page.getByTestId("update").first()).toBeInViewport();
  await expect(page.getByRole("combobox", { name: "Model" })).not.toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a demo opens at its toll, the controls stay, the target is a tap away, and all can be touched", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("button", { name: "Brenno earthquake" }).tap();
    await ready(page);
    await page.getByTestId("skip-to-end").tap();
    await expect(page.getByTestId("toll-dead")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);

    for (const name of ["Target", "All updates", "What we know now"]) {
      await page.getByRole("button", { name, exact: true }).tap();
      await expect(target(page)).toBeVisible({ visible: name === "Target" });
      const small = await page.locator("main :is(button, a, select, summary, input:not([type=file])):visible").evaluateAll((all) =>
        all.filter((control) => control.getBoundingClientRect().height < 40).map((control) => control.outerHTML));
      expect(small).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    await page.getByTestId("replaced").last().scrollIntoViewIfNeeded();
    await expect(page.getByTestId("skip-to-end")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});

for (const file of ["app_bg.wasm", "app.js"]) {
  test(`if ${file} does not arrive, the page says so`, async ({ page, site }) => {
    // The shared page takes any uncaught error for a fault.
    const own = await page.context().browser()?.newPage();
    if (own === undefined) throw new Error("no browser");
    await own.route(`**/${file}`, (route) => route.abort());
    await own.goto(site.url);
    await expect(own.getByRole("alert")).toContainText("did not download");
    await own.close();
  });
}

test("a browser without SIMD is told which browsers will do", async ({ page }) => {
  await page.addInitScript(() => void (WebAssembly.validate = () => false));
  await page.route("**/app_bg.wasm", () => undefined);
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText(/lacks WebAssembly SIMD.*Firefox 121/);
});
