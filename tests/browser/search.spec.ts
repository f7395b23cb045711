// Searching the stream.

import { expect, expectAccessible, openStream, test } from "./support";
import { openBrief, press, row, search } from "./support/brief";
import { headlines } from "./support/sharing";

test("a search finds the denial, says what became of each sentence, and stops at the playhead", async ({ page }) => {
  await openBrief(page);
  await page.keyboard.press("/");
  await expect(page.getByRole("searchbox")).toBeFocused();
  const hits = await search(page, "dam");
  await expect(row(page, "hit", "are false")).toContainText(/reads as a denial.*Delivered It denies something/);
  await expect(hits.first()).toContainText("Not delivered");
  await expect(hits.first().locator("mark")).toHaveText("dam");
  await expectAccessible(page);

  const reason = (await hits.first().locator(".fate").innerText()).replace("Not delivered", "").trim();
  await press(hits.first(), "Why?");
  await expect(page.locator(".verdict")).toContainText(reason);

  await page.goto("about:blank");
  await openBrief(page, "&playhead=2031-01-14T07:10:00Z");
  await expect((await search(page, "dam")).first()).toContainText("14 Jan, 07:01");
  await expect(row(page, "hit", "are false")).toHaveCount(0);
  await expect(await search(page, '"dam giant"')).toHaveCount(0);
  await expect(page.getByTestId("results")).toContainText("No sentence up to the playhead");
});

for (const [model, reason] of [["lexical", "summary of the event|earlier update|news of this event"], ["all", "thresholds"]]) {
  test(`under ${model} a result has that model's reason`, async ({ page }) => {
    await openBrief(page, `&run.model=${model}`);
    const passed = (await search(page, "dam")).filter({ hasText: "Not delivered" });
    await expect(passed.filter({ hasText: new RegExp(reason) }).first()).toBeVisible();
  });
}

test("in a large file out of time order, a search counts everything and lists the latest", async ({ page }) => {
  const file = headlines(30_000);
  const [header, ...lines] = file.buffer.toString().trim().split("\n");
  file.buffer = Buffer.from([header, ...lines.slice(100), ...lines.slice(0, 100)].join("\n"));
  await openStream(page, file);
  await page.getByTestId("skip-to-end").click();
  const hits = await search(page, "rescued crew");
  await expect(page.getByTestId("results")).toContainText("6,000 sentences");
  await expect(hits.first()).toContainText("Crews rescue 29997 people");
  await press(hits.first(), "Why?");
  await expect(page.locator(".article")).toContainText("Crews rescue 29997 people");
});
