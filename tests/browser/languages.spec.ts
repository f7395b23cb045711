// Streams that are not in English.

import { join } from "node:path";
import { expect, expectAccessible, ready, ROOT, test } from "./support";
import { expectFeed, printed } from "./support/play";
import { copyLink } from "./support/sharing";

const DEMO = join(ROOT, "www/demos-es/riada-de-torrealmarejo.jsonl");

test("the Spanish demo plays as on the command line, and the user can overrule its language", async ({ page, freshProfile }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Riada de Torrealmarejo" }).click();
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, printed(DEMO));
  await expect(page.getByTestId("toll-dead")).toHaveAttribute("data-count", "15");
  await expect(page.getByTestId("load-report")).toContainText("Read as Spanish (36 documents).");
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Language" }).selectOption("Catalan");
  await expect(page.getByTestId("languages")).toContainText("In Catalan, no toll");
  await ready(page);
  await page.getByTestId("skip-to-end").click();
  await expectFeed(page, printed(DEMO, "--language", "catalan"));
  await expect((await freshProfile(await copyLink(page))).getByTestId("languages")).toContainText("In Catalan");
});
