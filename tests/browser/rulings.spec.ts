// The user's last word on the brief: each ruling, its undoing, and where it is kept.

import type { Page } from "@playwright/test";
import { expect, expectAccessible, ready, test } from "./support";
import { exported, facts, openBrief, press, row, search } from "./support/brief";
import { copyLink } from "./support/sharing";
import { saveRunFile } from "./support/work";

const PASSED_OVER = "in no danger of bursting";

async function undoLatest(page: Page): Promise<void> {
  await press(page.getByTestId("ruling").first(), "Undo");
  await ready(page);
}

async function reject(page: Page): Promise<void> {
  await page.getByTestId("toll-dead").getByRole("button", { name: "dead" }).click();
  await press(page.getByTestId("dossier"), "Reject this figure");
  await expect(page.getByTestId("ruled")).toBeVisible();
  await ready(page);
}

test("a dismissed fact and a muted topic leave the brief, and come back", async ({ page }) => {
  await openBrief(page);
  const whole = await facts(page).allTextContents();
  await press(page.getByTestId("fact").first(), "Dismiss");
  await expect(facts(page)).toHaveText(whole.slice(1));
  await press(page.getByTestId("ruled"), "Undo");
  await expect(facts(page)).toHaveText(whole);

  const orders = page.getByRole("region", { name: "Orders and closures" });
  const muted = await orders.locator(".prose").allTextContents();
  await press(orders, "Mute");
  await expect(facts(page)).toHaveText(whole.filter((text) => !muted.includes(text)));
  await undoLatest(page);
  await expect(facts(page)).toHaveText(whole);
});

test("a pinned fact comes first, is not shown before its time, and says when it has been denied", async ({ page }) => {
  await openBrief(page, "&playhead=2031-01-14T06:30:00Z");
  await press(row(page, "fact", "giant Ombra dam"), "Pin");
  await expect(page.getByTestId("fact").first()).toContainText(/giant Ombra dam.*pinned by you.*unconfirmed/);
  await page.getByTestId("skip-to-end").click();
  await expect(row(page, "replaced", "giant Ombra dam")).toHaveText([/pinned by you.*denied.*are false/]);
  await expect(row(page, "fact", "giant Ombra dam")).toHaveCount(0);
  await page.keyboard.press("Home");
  await expect(page.getByTestId("own")).toHaveCount(0);
});

test("without a rejected figure the toll and its chart are worked out again", async ({ page }) => {
  await openBrief(page);
  await reject(page);
  await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "83");
  await expect(page.locator(".toll-dead .running").last()).toHaveAttribute("data-count", "83");
  await expect(facts(page).filter({ hasText: /91 (dead|people)/ })).toHaveCount(0);
  await press(page.getByRole("main"), "All updates");
  await expect(page.getByTestId("own").first()).toHaveText("figure rejected by you");
  await page.getByTestId("show-brief").click();
  await undoLatest(page);
  await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "91");
});

for (const from of ["the brief", "the feed"]) {
  test(`a link undone from ${from} is gone from both`, async ({ page }) => {
    await openBrief(page, "&playhead=2031-01-14T05:30:00Z");
    const [warning, lifting] = ["warning has been issued", row(page, "update", "warning was lifted")];
    if (from === "the feed") await press(page.getByRole("main"), "All updates");
    await press(from === "the feed" ? lifting : row(page, "replaced", warning), "Undo link");
    await expect(page.getByTestId("ruled")).toBeVisible();
    await press(page.getByRole("main"), "All updates");
    await expect(lifting).toContainText("link undone by you");
    await expect(row(page, "update", from === "the feed" ? "warning is in force" : warning).getByTestId("superseded")).toHaveCount(0);
    await page.getByTestId("show-brief").click();
    await expect(page.getByTestId("fact").first()).toContainText(/tsunami warning.*restored by you/);
    await undoLatest(page);
    await expect(row(page, "replaced", warning)).toHaveCount(1);
  });
}

test("a sentence that was passed over can be promoted from its article", async ({ page }) => {
  await openBrief(page, "&playhead=2031-01-14T09:00:00Z");
  await press((await search(page, PASSED_OVER)).first(), "Why?");
  await press(page.locator(".why"), "Promote to the feed and the brief");
  await page.keyboard.press("Escape");
  await press(page.getByRole("main"), "All updates");
  await expect(page.getByTestId("promoted")).toContainText(new RegExp(`14 Jan, 08:35.*${PASSED_OVER}.*added by you`));
  await press(page.getByTestId("promoted"), "Undo");
  await expect(page.getByTestId("promoted")).toHaveCount(0);
});

test("rulings are in saved work, links, run files and exports, and never in the measures", async ({ page, freshProfile }) => {
  await openBrief(page);
  const measures = (shown: Page) => shown.getByRole("region", { name: "Measures" });
  const unedited = await measures(page).locator("dd").allTextContents();
  await press(page.getByTestId("fact").nth(1), "Pin");
  await press(page.getByTestId("fact").nth(1), "Dismiss");
  await press(page.getByRole("region", { name: "Orders and closures" }), "Mute");
  await press(row(page, "replaced", "without electricity"), "Undo link");
  await expect(page.getByTestId("ruled")).toContainText("Link undone");
  await reject(page);
  await press((await search(page, PASSED_OVER)).first(), "Promote");
  await page.getByTestId("show-brief").click();
  await expect(page.getByTestId("ruling")).toHaveCount(6);
  await expectAccessible(page);
  const edited = await facts(page).allTextContents();
  expect(edited.length).toBeLessThanOrEqual(20);

  const handover = await exported(page, "Handover note");
  expect(handover).toContain("The editor left out “Orders and closures”; rejected the figure of 91 dead; dismissed 1 fact; undid 1 link.");
  expect(handover.match(/^- \*\*(Pinned|Restored|Added)/gm)).toHaveLength(3);
  expect(await exported(page, "CSV")).toMatch(new RegExp(`${PASSED_OVER}.*,added\n`));

  const file = await saveRunFile(page);
  const [linked, filed] = [await freshProfile(await copyLink(page)), await freshProfile(new URL(".", page.url()).href)];
  await filed.getByTestId("stream-input").setInputFiles(file);
  await page.reload();
  for (const shown of [page, linked, filed]) {
    await ready(shown);
    await expect(facts(shown)).toHaveText(edited);
    await expect(shown.getByTestId("ruling")).toHaveCount(6);
    await expect(measures(shown).locator("dd")).toHaveText(unedited);
  }

  await page.getByRole("button", { name: "Tidings" }).click();
  await page.getByRole("button", { name: "Skarra ferry" }).click();
  await ready(page);
  await expect(page.getByTestId("ruling")).toHaveCount(0);
});
