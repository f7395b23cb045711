// The npm package, as a program outside the checkout gets it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type * as Tidings from "../../npm/index.js";
import { expect, jsonLines, PKG, ROOT, serveFolder, test, tidings } from "./support";
import { QUAKE } from "./support/play";

type Event = { queries: string[]; target: string; onset: string };
const [{ event }, ...documents] = jsonLines(readFileSync(QUAKE, "utf8")) as [{ event: Event }, ...Tidings.Document[]];

let project: string;

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: "pipe" });
}

/** What a module in the project prints, which has the package as `tidings`. */
function inNode(source: string): string {
  writeFileSync(join(project, "main.mjs"), `import * as tidings from "tidings";\n${source}`);
  return run(process.execPath, "main.mjs");
}

/** It is sent as source text to Node and to the browser. */
function play({ Updater, score }: typeof Tidings, event: Event, documents: Tidings.Document[], model?: string): object {
  const updater = new Updater({ queries: event.queries, model });
  const updates = [...documents.flatMap((document) => updater.push(document)), ...updater.finish()];
  return { updates, brief: updater.brief(), scores: score(updates, event) };
}

function played(model?: string): string {
  return `(${String(play)})(tidings, ...${JSON.stringify([event, documents, model])})`;
}

function expected(model: string): { updates: unknown; brief: unknown; scores: unknown } {
  const path = join(project, "run.jsonl");
  writeFileSync(path, tidings("run", QUAKE, "--model", model));
  return {
    updates: jsonLines(readFileSync(path, "utf8")),
    brief: JSON.parse(tidings("brief", QUAKE, "--format", "json")),
    scores: JSON.parse(tidings("score", QUAKE, path)),
  };
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "tidings-"));
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", PKG).trim()}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

for (const model of ["facts", "all"]) {
  test(`in Node the package gives the command line's updates, brief and scores under ${model}`, () => {
    expect(JSON.parse(inNode(`console.log(JSON.stringify(${played(model)}));`))).toEqual(expected(model));
  });
}

test("in a browser the package gives the same", async ({ page }) => {
  writeFileSync(join(project, "index.html"), "<!doctype html>");
  const site = await serveFolder(project);
  await page.goto(site.url);
  const found = await page.evaluate(`import("./node_modules/tidings/browser.js").then((tidings) => ${played("facts")})`);
  await site.close();
  expect(found).toEqual(expected("facts"));
});

test("bad input throws its cause, and the updater goes on", () => {
  const printed = inNode(`
    const updater = new tidings.Updater({ queries: ["flood"] });
    for (const call of [
      () => new tidings.Updater(),
      () => new tidings.Updater({ queries: ["flood"], model: "best" }),
      () => updater.push({ text: "No time." }),
      () => updater.push(undefined),
      () => tidings.score([], {}),
      () => updater.push({ time: new Date(0), text: "A flood closed the harbour of Ellery on Monday." }).length,
    ]) {
      try { console.log(call()); } catch (error) { console.log(error.message); }
    }`);
  const causes = ["queries", "best", "time", "plain data", "target", "1"];
  expect(printed.trim().split("\n")).toEqual(causes.map((cause) => expect.stringContaining(cause) as unknown));
});

test("the example in the docs passes the type checker and delivers its sentence", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/libraries.md"), "utf8")) ?? [];
  writeFileSync(join(project, "example.js"), example);
  const tsc = join(import.meta.dirname, "node_modules/.bin/tsc");
  run(tsc, "--strict", "--checkJs", "--noEmit", "--module", "nodenext", "example.js");
  expect(run(process.execPath, "example.js")).toContain("A strong earthquake struck Brenno");
});
