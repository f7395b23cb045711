// "What we know now": the toll, the facts, their histories, what has changed, and the handover.

import { expect, expectAccessible, openStream, ready, streamFile, test, tidings } from "./support";
import { exported, facts, openBrief, press, row } from "./support/brief";
import { expectFetched, feedLink, publish, test as withFeed } from "./support/following";
import { QUAKE } from "./support/play";
import { openRecent, quake } from "./support/work";

interface Brief {
  tolls: { dead: { count: number; sources: number; source: string; text: string } };
  standing: { text: string }[];
  replaced: unknown[];
}

const NOON = "2031-01-15T12:00:00Z";
const LATER = "2031-01-17T18:00:00Z";

function printedBrief(...flags: string[]): Brief {
  return JSON.parse(tidings("brief", QUAKE, "--format", "json", ...flags)) as Brief;
}

function texts({ standing }: Brief): string[] {
  return standing.map(({ text }) => text);
}

for (const at of ["2031-01-14T12:00:00Z", NOON, "2031-02-01T00:00:00Z"]) {
  test(`at ${at} it is the command line's brief, and its toll is the chart's`, async ({ page }) => {
    const brief = printedBrief("--at", at);
    const [dead, shown] = [brief.tolls.dead, page.getByTestId("toll-dead")];
    await openBrief(page, `&playhead=${at}`);
    await expect(facts(page)).toHaveText(texts(brief));
    await expect(page.getByTestId(/^(replaced|early-account)$/)).toHaveCount(brief.replaced.length);
    await expect(shown).toHaveAttribute("data-count", String(dead.count));
    await expect(shown).toBeInViewport({ ratio: 1 });
    for (const part of [dead.text, dead.source, `${dead.sources} source`]) await expect(shown).toContainText(part);
    await expect(page.locator(".toll-dead .running").last()).toHaveAttribute("data-count", String(dead.count));
    await page.keyboard.press("Home");
    await expect(shown).toContainText("No death toll");
  });
}

test("an account whose toll has risen opens the brief as an early report, and can be dismissed", async ({ page }) => {
  const account = "A car bomb tore through a crowded market in Brenno on Tuesday, killing 12 people, police said.";
  await openStream(
    page,
    streamFile("bomb.jsonl", [
      { event: { queries: ["brenno bomb"] } },
      { id: "a", time: NOON, text: account },
      { id: "b", time: LATER, text: "The death toll from the Brenno bomb rose to 29, officials said." },
    ]),
  );
  await page.keyboard.press("End");
  await page.getByTestId("show-brief").click();
  const early = page.getByRole("region", { name: "What happened" }).getByTestId("early-account");
  await expect(early).toContainText(`Early report; its toll is out of date (now 29 dead)${account}`);
  await expect(page.getByTestId("replaced")).toHaveCount(0);
  await early.hover();
  await expectAccessible(page);
  await press(early, "Dismiss");
  await expect(early).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`a fact opens to its history and its reports, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openBrief(page);
    await row(page, "replaced", "giant Ombra dam").hover();
    await expectAccessible(page);
    await press(row(page, "replaced", "giant Ombra dam"), "History");
    const [dossier, reports] = [page.getByTestId("dossier"), page.getByTestId("report")];
    await expect(dossier.getByRole("list", { name: "History" })).toContainText(/Denied.*are false.*unconfirmed/);
    await expect(reports.first()).toContainText(/first.*Daily Spark.*14 Jan, 06:18/);
    await expect(reports.filter({ hasText: "reprint" })).toContainText("Upland Post");
    await expect(reports.locator("mark").first()).toContainText("giant Ombra");
    await expectAccessible(page);

    await press(dossier, "Open");
    await expect(dossier.getByRole("list", { name: "History" })).toContainText(/earlier report, since denied.*giant Ombra/);
    await press(reports.first(), "Article");
    await expect(page.locator(".article")).toContainText("Civil Protection Office");
    await expect(dossier).toHaveCount(0);
  });
}

test("a rival figure stands beside the toll, and opens to who gave it", async ({ page }) => {
  const article = (hour: number, source: string, text: string) => ({ time: `2031-01-14T0${hour}:00:00Z`, source, text });
  await openStream(page, streamFile("fire.jsonl", [
    { event: { title: "Ellery fire", queries: ["ellery fire"] } },
    article(1, "Wire", "A fire at a factory in Ellery has killed 40 people, police said on Tuesday."),
    article(2, "Post", "The death toll in the Ellery fire stands at 40, the mayor told reporters."),
    article(3, "Radio", "Forty people died in the Ellery factory fire, according to the health ministry."),
    article(4, "Star", "The Ellery fire killed 33 people, a hospital official said."),
  ]));
  await page.getByTestId("skip-to-end").click();
  await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "40");
  await expect(page.getByTestId("toll-missing")).toHaveText("No current count of the missing");
  await page.getByTestId("rival").filter({ hasText: "33 by 1 other source" }).click();
  await expect(page.getByTestId("report")).toHaveText([/Star.*killed 33 people/]);
});

test("changes since a time, and both handovers of them, are the command line's", async ({ page }) => {
  await openBrief(page, `&playhead=${LATER}`);
  await page.getByRole("combobox", { name: "Times in" }).selectOption("Asia/Tehran");
  await page.getByLabel("Changes since").fill("2031-01-15T15:30");
  const flags = ["--at", LATER, "--since", NOON];
  await expect(facts(page)).toHaveText(texts(printedBrief(...flags)));
  await expect(page.getByTestId("toll-dead")).toContainText("new");
  for (const [button, format] of [["Handover note", "markdown"], ["Page to print", "html"]]) {
    expect(await exported(page, button)).toBe(tidings("brief", QUAKE, ...flags, "--clock", "Asia/Tehran", "--format", format));
  }
  await press(page.getByRole("main"), "Show the whole brief");
  await expect(facts(page)).toHaveText(texts(printedBrief("--at", LATER)));

  await page.setContent(await exported(page, "Page to print"));
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Toll");
  await expectAccessible(page);
});

test("the last visit is where the playhead was left, also after a reload", async ({ page }) => {
  await openBrief(page, `&playhead=${NOON}`);
  await expect(page.getByRole("button", { name: "Last visit" })).toBeDisabled();
  await openRecent(page, "Brenno");
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  await expect.poll(() => page.url()).not.toContain("playhead");
  await page.reload();
  await ready(page);
  await press(page.getByRole("main"), "Last visit");
  await expect(facts(page)).toHaveText(texts(printedBrief("--since", NOON)));
});

withFeed("what a followed event brought while the tab was hidden is what changed since the last visit", async ({ page, service }) => {
  const feed = await service(quake(0, 30));
  await page.goto(`${feedLink(feed)}&listing=standing`);
  await expectFetched(page, 30);
  await ready(page);
  const before = await facts(page).allTextContents();
  const hide = (hidden: boolean) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await hide(true);
  await publish(page, feed, quake());
  await expectFetched(page, 64);
  await hide(false);
  await press(page.getByRole("main"), "Last visit");
  await expect(row(page, "fact", "calls off search")).toHaveCount(1);
  await expect(facts(page).filter({ hasText: before[0] })).toHaveCount(0);
  await press(row(page, "fact", "calls off search"), "History");
  await expect(page.getByTestId("report").filter({ hasText: "called off the search" }).first()).toBeVisible();
});
