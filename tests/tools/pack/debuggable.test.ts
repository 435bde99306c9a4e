import { SourceMap } from "node:module";
import { expect, test } from "vitest";
import { debuggable } from "../../../runtime/tools/pack/debuggable.ts";
import { bundleScript } from "../../../runtime/tools/pack/script.ts";
import { workspace } from "../../support/cli.ts";

/** Runs a script under a clock that each look moves on by `gapMs`. */
function run(code, gapMs = 0) {
  const reports = [];
  let now = 0;
  const script = `${debuggable(code, '{"mappings":""}')}\n//# sourceURL=main.js`;
  const result = new Function("globalThis", "performance", script)(
    { candybarHung: (text) => reports.push(text) },
    { now: () => (now += gapMs) },
  );
  return { result, reports };
}

test("loops of every shape do what they did", () => {
  const code = `let s = "";
    outer: for (let i = 0; i < 3; i++) for (const c of "ab") if (i === 1) continue outer; else s += c + i;
    for (const key in { k: 0 }) { s += key }
    do s += "d"; while (s.length < 11);
    for (let i = 0; i < 2; s += i++);
    return s;`;
  expect(run(code)).toEqual({ result: "a0b0a2b2kdd01", reports: [] });
});

test("a loop that keeps the game for five seconds says so once, with its line", () => {
  const { reports } = run("\n\nfor (let i = 0; i < 9000; i++) {}", 100);
  expect(reports).toEqual([expect.stringMatching(/^.*main.js:5:/)]);
});

test("minutes at a breakpoint in a loop are no hang", () => {
  expect(run("for (let i = 0; i < 200; i++) {}", 60_000).reports).toEqual([]);
});

test("the map in the script leads from the engine's lines to the TypeScript, which it holds", async () => {
  const source = "type A = 1;\n\nfor (const n of [1])\n  console.log(n);\nexport default new Error();";
  const { code, map } = await bundleScript(workspace({ "main.ts": source }).path("main.ts"), true);
  const script = debuggable(code, map);
  const exports = {};
  new Function("exports", "console", `${script}\n//# sourceURL=main.js`)(exports, { log() {} });
  const [, line, column] = /main.js:(\d+):(\d+)/.exec(exports.default.stack);
  const inline = JSON.parse(atob(/base64,(.*)$/.exec(script)[1]));
  expect(new SourceMap(inline).findEntry(line - 1, column - 1)).toMatchObject({
    originalSource: "main.ts",
    originalLine: 4,
  });
  expect(inline.sourcesContent).toEqual([source]);
});
