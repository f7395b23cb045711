// "Why?", for sentences delivered and passed over; and the measures beside the feed.

import { writeFileSync } from "node:fs";
import { expect, openStream, sharedData, test, tidings } from "./support";
import { expectFeed, printed, QUAKE } from "./support/play";

test("an update shows its article, both predictions against their thresholds, and each feature's share", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.getByRole("combobox", { name: "Model" }).selectOption("All features");
  const updates = printed(QUAKE, "--model", "all");
  await expectFeed(page, updates);
  const button = page.getByRole("button", { name: "Why?" }).first();
  await button.click();

  const why = page.getByRole("complementary", { name: "Why?" });
  await expect(why.locator("blockquote")).toHaveText(updates[updates.length - 1]);
  await expect(why.getByText("against a threshold of")).toHaveCount(2);
  await expect(why.locator(".gauge.above")).toHaveCount(2);
  expect(await why.locator(".shares tbody tr").count()).toBeGreaterThan(20);
  await expect(why.getByRole("button", { pressed: true })).toContainText("Delivered");

  await page.keyboard.press("Escape");
  await expect(why).toHaveCount(0);
  await expect(button).toBeFocused();
});

test("the default model gives its reason in words, and the lexical one each word's chance", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.keyboard.press("w");
  await expect(page.locator(".verdict")).toContainText("It is the first report of the event.");
  await page.keyboard.press("Escape");
  await page.getByRole("combobox", { name: "Model" }).selectOption("Word by word (lexical)");
  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, printed(QUAKE, "--model", "lexical"));
  await page.getByRole("button", { name: "Why?" }).first().click();
  await expect(page.locator(".chances li:not(.told)").first()).toContainText("%");
});

test("any article can be read, and tells why a sentence was passed over", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await page.locator(".feed-heading").getByRole("button", { name: "articles" }).click();
  const why = page.getByRole("complementary", { name: "Why?" });
  await expect(why.getByRole("button", { name: "Next article" })).toBeDisabled();
  await why.getByRole("button", { name: "Previous article" }).click();
  await why.locator(".sentence:not(.title)", { hasNotText: "Delivered" }).first().click();
  await expect(why.locator(".verdict")).toContainText("Passed over");
});

test("the measures are those of the command line, with TREC's once judgments are loaded", async ({ page }, info) => {
  const stream = sharedData("trec/dev/26-vauxhall-helicopter-crash.jsonl.gz");
  const judgments = sharedData("trec-judgments/dev/26-vauxhall-helicopter-crash.json.gz");
  const updates = info.outputPath("updates.jsonl");
  writeFileSync(updates, tidings("run", stream));
  const scores = JSON.parse(tidings("score", stream, updates, "--judgments", judgments)) as Record<string, number>;

  await openStream(page, stream);
  await page.getByTestId("skip-to-end").click();
  await page.getByText("All measures").click();
  await page.getByLabel("Load TREC judgments").setInputFiles(judgments);
  const rows = { "Overall precision": "cumulative_precision", "Timely recall": "recall_auc", "Judged quality": "h" };
  for (const [name, key] of Object.entries(rows)) {
    await expect(page.getByRole("row", { name })).toContainText(scores[key].toFixed(3));
  }
});

test("judgments that are dropped on an open stream add TREC's measure", async ({ page }) => {
  const updates = await openStream(page, sharedData("trec/dev/26-vauxhall-helicopter-crash.jsonl.gz"));
  await page.getByTestId("skip-to-end").click();
  await page.getByTestId("stream-input").setInputFiles(sharedData("trec-judgments/dev/26-vauxhall-helicopter-crash.json.gz"));
  await expect(page.locator(".figures")).toContainText(/Judged \(H\)0\.(?!00)/);
  await expect(page.getByTestId("update")).toHaveCount(updates);
});
