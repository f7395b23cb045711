import type { Page } from "@playwright/test";
import {
  download, expect, expectAccessible, jsonLines, openStream, ready, ROOT, test, tidings, type Update,
} from "./support";
import { DEMO, arrange, headlines, openExport, tab } from "./support/sharing";

async function openDemo(page: Page, parts = ""): Promise<number> {
  await page.goto(`./#demo=${DEMO}${parts}`);
  return ready(page);
}

test("every format holds the updates that the command line prints", async ({ page }) => {
  const printed = jsonLines<Update>(tidings("run", `${ROOT}/www/demos/${DEMO}.jsonl`));
  expect(await openDemo(page)).toBe(printed.length);
  const dialog = await openExport(page);
  await expectAccessible(page);
  const saved = async (name: string): Promise<string> =>
    (await download(dialog.getByRole("button", { name }))).buffer.toString();

  const expected = printed.map(({ time, doc, position, text }) => ({ time, doc, position, text }));
  expect(jsonLines(await saved("JSON Lines"))).toMatchObject(expected);
  expect((await saved("Markdown")).match(/^- \*\*/gm)).toHaveLength(printed.length);
  const rows = (await saved("CSV")).trim().split("\n").slice(1);
  expect(rows.map((row) => row.split(",")[0])).toEqual(printed.map(({ time }) => time));
  const { events } = JSON.parse(await saved("TimelineJS")) as { events: { start_date: { day: number } }[] };
  expect(events.map((event) => event.start_date.day)).toEqual(printed.map(({ time }) => new Date(time).getUTCDate()));

  const superseded = jsonLines<{ superseded_by: unknown }>(await saved("JSON Lines")).filter((row) => row.superseded_by !== null).length;
  expect(superseded).toBeGreaterThan(5);
  for (const name of ["Markdown", "TimelineJS"]) expect((await saved(name)).match(/Superseded \(/g)).toHaveLength(superseded);
  expect((await saved("CSV")).match(/Z,(updated|corrected|denied|ended),/g)).toHaveLength(superseded);
});

test("an export stops at the playhead unless it is asked not to, and knows of nothing later", async ({ page }) => {
  const playhead = "2031-01-14T12:00:00Z";
  await openDemo(page, `&playhead=${playhead}`);
  const dialog = await openExport(page);
  const saved = async (): Promise<Update[]> =>
    jsonLines((await download(dialog.getByRole("button", { name: "JSON Lines" }))).buffer.toString());
  const soFar = await saved();
  await dialog.getByLabel("delivered by the playhead").uncheck();
  const all = await saved();
  const texts = (updates: Update[]): string[] => updates.map(({ text }) => text);
  expect(texts(soFar)).toEqual(texts(all.filter(({ time }) => time <= playhead)));
  for (const later of texts(all).slice(soFar.length)) expect(JSON.stringify(soFar)).not.toContain(later);
});

test("a formula in the news is text in the spreadsheet", async ({ page }) => {
  const file = headlines(20);
  file.buffer = Buffer.from(file.buffer.toString().replaceAll("Ellery Post", "=1+1"));
  await openStream(page, file);
  await arrange(page);
  const csv = await download((await openExport(page)).getByRole("button", { name: "CSV" }));
  expect(csv.name).toBe("ellery-flood-updates.csv");
  expect(csv.buffer.toString()).toContain(",'=1+1,");
  expect(csv.buffer.toString()).not.toContain(",=");
});

test("a chart saves as an SVG that stands alone and as a PNG that shows it", async ({ page }) => {
  await openDemo(page);
  const dialog = await openExport(page);
  const svg = (await download(dialog.getByRole("button", { name: "timeline as SVG" }))).buffer.toString();
  const png = (await download(dialog.getByRole("button", { name: "timeline as PNG" }))).buffer;
  expect(svg).not.toMatch(/var\(|class=/);

  const drawn = await page.evaluate(async ([svg, png]) => {
    const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data.buffer ?? new ArrayBuffer(0);
    return {
      faults: root.querySelectorAll("parsererror").length,
      scale: image.width / Number(root.getAttribute("width")),
      colours: new Set(new Uint32Array(pixels)).size,
    };
  }, [svg, png.toString("base64")]);
  expect(drawn).toMatchObject({ faults: 0, scale: 2 });
  expect(drawn.colours).toBeGreaterThan(20);
});

test("every chart and every run of a comparison can be exported", async ({ page }) => {
  await openDemo(page);
  await tab(page, "Compare").click();
  await ready(page);
  const dialog = await openExport(page);
  expect(await dialog.getByRole("button", { name: "as SVG" }).count()).toBeGreaterThan(1);
  const runs = dialog.getByLabel("Run to export");
  const texts = new Set<string>();
  for (const index of [0, 1]) {
    await runs.selectOption({ index });
    texts.add((await download(dialog.getByRole("button", { name: "Markdown" }))).buffer.toString());
  }
  expect(texts.size).toBe(2);
});
