import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import {
  ROOT, download, expect, expectAccessible, madeFile, openStream, ready, serve, sharedData, streamFile, test,
} from "./support";
import { DEMO, arrange, copyLink, headlines, largeStream, linkParts, openExport, seen, tab } from "./support/sharing";

test("a copied link opens the same view in a fresh profile under a sub-path", async ({ page, freshProfile }) => {
  await page.goto(`./#demo=${DEMO}`);
  await ready(page);
  await arrange(page);
  await page.keyboard.press("+");
  await page.keyboard.press("w");
  const why = await page.locator(".why h2").innerText();
  const link = await copyLink(page);
  expect(link).toContain(`/news/tidings/#v=1&demo=${DEMO}`);
  expect([...linkParts(link).keys()]).toEqual(expect.arrayContaining(["playhead", "zoom", "selection"]));

  const other = await freshProfile(link);
  expect(await seen(other)).toEqual(await seen(page));
  await expect(other.locator(".why h2")).toHaveText(why);
  expect(await copyLink(other)).toBe(link);
});

test("sixty headlines and their target travel inside the link, and the page says so", async ({ page, freshProfile }) => {
  await openStream(page, headlines(60));
  await arrange(page);
  await expect(page.getByTestId("copy-link")).toContainText("with data");
  const link = await copyLink(page);
  await expect(page.getByText("The link carries your data")).toBeVisible();
  await expectAccessible(page);

  const other = await freshProfile(link);
  expect(await seen(other)).toEqual(await seen(page));
  await expect(other.getByLabel("Text of the target summary")).toContainText("A flood closed the harbour");
});

test("a real gzipped stream of headlines travels inside the link", async ({ page, freshProfile }) => {
  await openStream(page, sharedData("headlines/dev/14-boston-marathon-bombing.jsonl.gz"));
  await page.getByTestId("skip-to-end").click();
  expect(await seen(await freshProfile(await copyLink(page)))).toEqual(await seen(page));
});

test("a custom model travels inside the link", async ({ page, freshProfile }) => {
  const model = JSON.parse(readFileSync(join(ROOT, "src/model/shipped/stationary.first-ten.json"), "utf8")) as object;
  await page.goto(`./#demo=${DEMO}`);
  await ready(page);
  await page.getByLabel("Load a model file").setInputFiles(madeFile("mine.json", JSON.stringify({ ...model, name: "mine" })));
  await expect(page.getByRole("combobox", { name: "Model" })).toContainText("mine (file)");
  const link = await copyLink(page);
  expect(linkParts(link).has("run.model.z")).toBe(true);

  const other = await freshProfile(link);
  expect(await seen(other)).toEqual(await seen(page));
  await expect(other.getByRole("combobox", { name: "Model" })).toContainText("mine (file)");
});

test("a link to a large stream asks for the same file and checks its hash", async ({ page, freshProfile }) => {
  const file = largeStream();
  await openStream(page, file);
  await arrange(page);
  const link = await copyLink(page);
  await expect(page.getByText("too large to travel in a link")).toBeVisible();
  expect(linkParts(link).has("data")).toBe(false);
  expect(linkParts(link).get("sha256")).toBe(createHash("sha256").update(file.buffer).digest("hex"));

  const other = await freshProfile(link);
  await expect(other.getByRole("alert")).toContainText("This view needs “large.jsonl”");
  await other.getByTestId("stream-input").setInputFiles(largeStream("large.jsonl", "Long floor"));
  await expect(other.getByRole("alert")).toContainText("is not the same file");
  await expect(other.getByTestId("status")).toHaveAttribute("data-state", "empty");
  await expectAccessible(other);
  await other.getByTestId("awaited-input").setInputFiles({ ...file, name: "renamed.jsonl" });
  expect(await seen(other)).toEqual(await seen(page));
  await expect(other.getByRole("alert")).toHaveCount(0);
});

test("a saved run restores everything, and one that is cut short costs nothing", async ({ page, freshProfile }) => {
  await openStream(page, largeStream());
  await arrange(page);
  await copyLink(page);
  const saved = await download(page.getByRole("button", { name: "Save run file" }));
  expect(saved.name).toBe("long-flood.tidings");

  const other = await freshProfile("./");
  await other.getByTestId("stream-input").setInputFiles(saved);
  expect(await seen(other)).toEqual(await seen(page));
  await other.getByTestId("stream-input").setInputFiles(madeFile("cut.tidings", saved.buffer.subarray(0, 5000)));
  await expect(other.getByRole("alert")).toContainText("cut short");
  expect(await seen(other)).toEqual(await seen(page));
});

test("a link and a saved run of version 1 still open", async ({ page }) => {
  await page.goto(`./#${readFileSync(join(ROOT, "tests/fixtures/link-v1.txt"), "utf8").trim()}`);
  await ready(page);
  await expect(tab(page, "Compare")).toHaveAttribute("aria-current", "page");
  await page.getByTestId("stream-input").setInputFiles(join(ROOT, "tests/fixtures/run-v1.tidings"));
  await expect(tab(page, "Play")).toHaveAttribute("aria-current", "page");
  await ready(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("back and forward retrace streams, tabs and settings, but not the playhead", async ({ page }) => {
  const model = page.getByRole("combobox", { name: "Model" });
  const chosen = model.locator("option:checked");
  const title = page.getByRole("heading", { level: 1 });
  await openStream(page, largeStream());
  const first = await chosen.innerText();
  await model.selectOption({ label: "AGK baseline" });
  await page.getByTestId("skip-to-end").click();
  await tab(page, "Compare").click();
  await tab(page, "Play").click();
  await page.getByTestId("stream-input").setInputFiles(headlines(20, "large.jsonl"));
  await expect.poll(() => linkParts(page.url()).has("data")).toBe(true);

  await page.goBack();
  await expect(title).toHaveText("Long flood");
  await page.goBack();
  await expect(tab(page, "Compare")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(chosen).toHaveText("AGK baseline");
  await page.goBack();
  await expect(chosen).toHaveText(first);
  await page.goBack();
  await expect(page.getByTestId("status")).toHaveAttribute("data-state", "empty");
  await page.goForward();
  await expect(title).toHaveText("Long flood");
  await page.goForward();
  await expect(chosen).toHaveText("AGK baseline");
});

test("a file that is refused leaves the address and the history alone", async ({ page }) => {
  await page.goto(`./#v=1&demo=${DEMO}`);
  await ready(page);
  const where = (): Promise<unknown> => page.evaluate(() => [location.href, history.length]);
  const before = await where();
  await page.getByTestId("stream-input").setInputFiles(madeFile("empty.jsonl", ""));
  await expect(page.getByTestId("status")).toHaveAttribute("data-state", "error");
  expect(await where()).toEqual(before);
});

test("a damaged or unknown part is reported and skipped, and a newer link is refused", async ({ page }) => {
  await page.goto(`./#v=1&demo=${DEMO}&playhead=noon&run.buffer=0&colour=red`);
  const updates = await ready(page);
  await expect(page.getByRole("alert")).toContainText(/“playhead” is damaged; “run.buffer” is damaged; “colour” is not known/);
  await page.goto("./#v=2&tab=compare");
  await expect(page.getByRole("alert").last()).toContainText("newer release");
  expect(await ready(page)).toBe(updates);
});

test("a link cannot unpack past its limit", async ({ page }) => {
  const bomb = gzipSync(Buffer.alloc(20 << 20));
  await page.goto(`./#v=1&file=a.gz&size=${bomb.length}&data=${deflateSync(bomb).toString("base64url")}`);
  await expect(page.getByText("“data” would unpack to more than 8 MB")).toBeVisible();
  await expect(page.getByTestId("status")).toHaveAttribute("data-state", "empty");
});

test("the text in a link stays text", async ({ page, freshProfile }) => {
  const markup = "<img src=x id=injected>";
  const report = (hour: number): object => ({
    time: `2031-03-02T0${hour}:00:00Z`,
    title: `Flood ${markup} closes ${hour} roads`,
    source: markup,
    url: "javascript:alert(1)",
  });
  await openStream(page, streamFile(`${markup}.jsonl`, [{ event: { title: markup, target: markup } }, report(1), report(2)]));
  await page.getByTestId("skip-to-end").click();
  const other = await freshProfile(`${await copyLink(page)}&${encodeURIComponent(markup)}=1`);
  await expect(other.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(other.getByRole("alert")).toContainText(markup);
  await expect(other.locator("#injected, [href^='javascript']")).toHaveCount(0);
});

test("without a clipboard the link is shown, ready to copy", async ({ page }) => {
  // This is what a page served without HTTPS finds.
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "clipboard");
    Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  });
  await page.goto(`./#v=1&demo=${DEMO}`);
  await ready(page);
  await page.getByTestId("copy-link").click();
  const field = page.getByLabel("Link to this view");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(page.url());
  await page.keyboard.press("Escape");
  await expect(field).toBeHidden();
});

test("the code to embed shows just the timeline and the feed on another site", async ({ page }) => {
  await openStream(page, headlines(60));
  await arrange(page);
  const code = await (await openExport(page)).getByLabel("HTML to embed this view").inputValue();
  const host = await serve((_, response) => response.setHeader("content-type", "text/html").end(code));
  await page.goto(host.url);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByTestId("update").first()).toBeVisible();
  await expect(frame.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(frame.getByLabel("Text of the target summary")).toHaveCount(0);
  const whole = await frame.getByRole("link", { name: "Open in Tidings" }).getAttribute("href");
  expect(whole).toContain("&data=");
  expect(whole).not.toContain("embed=");
  await host.close();
});

test("texts being compared travel in a link only while they are on screen", async ({ page, freshProfile }) => {
  await page.goto("./#tab=revisions");
  const draft = "Twelve people are feared dead. ".repeat(20);
  const old = (of: Page): Locator => of.getByRole("textbox").first();
  await old(page).fill(draft);
  const other = await freshProfile(await copyLink(page));
  await expect(old(other)).toHaveValue(draft);

  await tab(page, "Play").click();
  expect(await copyLink(page)).not.toContain("revisions");
  await page.reload();
  await tab(page, "Revisions").click();
  await expect(old(page)).toHaveValue(draft);
});
