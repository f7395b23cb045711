// Revisions in Play: links between updates, the toll and edited articles.

import { expect, openStream, sharedData, streamFile, test } from "./support";
import { QUAKE } from "./support/play";

test("a superseded update is marked from that moment on", async ({ page }) => {
  await openStream(page, QUAKE);
  await page.getByTestId("skip-to-end").click();
  await expect(page.getByTestId("revises").filter({ hasText: "ended" }).first()).toBeAttached();
  await page.getByTestId("revises").first().click();
  await expect(page.getByTestId("superseded").first()).toBeVisible();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("update").first()).toBeVisible();
  await expect(page.getByTestId("superseded")).toHaveCount(0);
});

test("the Nepal toll chart follows its headlines, and a point leads to its article", async ({ page }) => {
  await openStream(page, sharedData("headlines/dev/april-2015-nepal-earthquake.jsonl.gz"));
  await page.getByTestId("skip-to-end").click();
  const points = page.locator(".toll-dead .running");
  await expect(points).toHaveCount(11);
  const counts = await points.evaluateAll((all) => all.map((point) => Number(point.getAttribute("data-count"))));
  expect(counts).toEqual([2, 36, 688, 758, 1130, 1341, 1805, 3218, 3726, 5006, 6100]);
  await points.nth(9).focus();
  await expect(page.getByTestId("toll-source")).toContainText("5,006");
  await page.keyboard.press("Enter");
  await expect(page.locator(".article")).toContainText("5,006");
});

test("a later version of an article shows what was edited, though judgments came with the stream", async ({ page }) => {
  const article = (hour: number, verb: string) => ({
    time: `2031-01-14T0${hour}:00:00Z`,
    url: "https://news.example/dam",
    title: "Dam at risk",
    text: `The dam ${verb} fail tonight. Roads are shut.`,
  });
  const judgments = { nuggets: [{ id: "n", time: 0, importance: 3, text: "dam fails" }], updates: {}, matches: [] };
  await openStream(page, [
    streamFile("dam.jsonl", [article(3, "may"), article(5, "will")]),
    streamFile("judgments.json", [judgments]),
  ]);
  await page.getByTestId("skip-to-end").click();
  await page.getByTestId("edited-articles").getByRole("button", { name: "Dam at risk" }).click();
  const edits = page.getByRole("dialog", { name: "What was edited" });
  await expect(edits.locator("del")).toHaveText("may");
  await expect(edits.locator("ins")).toHaveText("will");
});
