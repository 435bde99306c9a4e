/** The examples in docs/porting.md, compiled against the published types and then run. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameSource, MANIFEST, ROOT, workspace } from "../support/cli.ts";

const guide = readFileSync(join(ROOT, "docs/porting.md"), "utf8");
const examples = Object.fromEntries(
  [...guide.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)].map((match) => match.slice(1)),
);

function project(files = {}) {
  const here = workspace({ "MANIFEST.MF": MANIFEST, "package.json": '{"type": "module"}', ...examples, ...files });
  mkdirSync(here.path("node_modules"));
  symlinkSync(ROOT, here.path("node_modules/candybar"), "junction");
  symlinkSync(join(ROOT, "node_modules/vitest"), here.path("node_modules/vitest"), "junction");
  const tool = (path, ...args) =>
    spawnSync(process.execPath, [join(ROOT, "node_modules", path), ...args], { cwd: here.path(), encoding: "utf8" });
  return { ...here, tool };
}

test("every example compiles under strict types", () => {
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: "esnext", target: "es2022" };
  const here = project({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
  expect(Object.keys(examples)).toHaveLength(guide.match(/```ts/g).length);
  expect(here.tool("typescript/bin/tsc")).toMatchObject({ stdout: "", status: 0 });
});

test("the ported MIDlet passes the guide's own test", () => {
  expect(project().tool("vitest/vitest.mjs", "run")).toMatchObject({
    stdout: expect.stringMatching(/1 passed/),
    status: 0,
  });
});

test("the numbers are those that the comments give, which are Java's", () => {
  const here = project({ "main.ts": `import { numbers } from "./numbers.ts";${gameSource("x = numbers();")}` });
  const promised = [...examples["numbers.ts"].matchAll(/\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`);
  expect(here.candybar("run", ".").stdout).toBe(promised.join(""));
});

test("a level and a score are read back", () => {
  const read =
    'x = System.out.println([Object.values(readLevel("/1.bin")), readScore(addScore("Åsa", -5))].join("|"));';
  const here = project({
    "res/1.bin": Uint8Array.of(0, 2, 72, 105, 0, 2, 7, 255),
    "main.ts": `import { addScore, readLevel, readScore } from "./levels.ts";${gameSource(read, "System")}`,
  });
  expect(here.candybar("run", ".").stdout).toBe("Hi,7,-1|Åsa,-5\n");
});

test("the comparison names the first word after which two games differ", () => {
  const check = `import { firstDifference } from "./compare.ts";
import { expect, test } from "vitest";
test("compare", async () => {
  expect(await firstDifference(".", "wait:200 fire wait:200")).toBe(null);
  expect(await firstDifference("other", "wait:200 fire wait:200")).toBe("2: fire");
});`;
  const other = examples["main.ts"].replace("Canvas.FIRE", "Canvas.UP");
  const here = project({ "compare.test.ts": check, "other/MANIFEST.MF": MANIFEST, "other/main.ts": other });
  expect(here.tool("vitest/vitest.mjs", "run", "compare")).toMatchObject({ status: 0 });
});
