/** Follows docs/porting.md with the built command: ports its Java, and checks and runs its examples. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameSource, MANIFEST, ROOT, workspace } from "../support/cli.ts";

const guide = readFileSync(join(ROOT, "docs/porting.md"), "utf8");
const JAVA = /```java\n(.*?)```/s.exec(guide)[1];
const examples = Object.fromEntries(
  [...guide.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)].map((match) => match.slice(1)),
);

test("the guide's project ports to the code that it shows, which passes its own test and the guide's", () => {
  const here = workspace({ "java/src/Bounce.java": JAVA, "java/MANIFEST.MF": MANIFEST });
  expect(here.candybar("port", "java", "-o", "game")).toMatchObject({
    stdout: expect.stringMatching(/^Wrote a game in game: 2 classes from \d+ lines of Java, and 0 resources\./),
    status: 0,
  });
  expect(Object.keys(examples)).toHaveLength(guide.match(/```ts/g).length);
  expect(String(here.bytes("game/src/Court.ts"))).toBe(examples["src/Court.ts"]);

  for (const [path, text] of Object.entries(examples)) here.write(`game/${path}`, text);
  mkdirSync(here.path("game/node_modules"));
  symlinkSync(ROOT, here.path("game/node_modules/candybar"), "junction");
  symlinkSync(join(ROOT, "node_modules/vitest"), here.path("game/node_modules/vitest"), "junction");
  const tool = (path, ...args) =>
    spawnSync(process.execPath, [join(ROOT, "node_modules", path), ...args], {
      cwd: here.path("game"),
      encoding: "utf8",
    });
  expect(tool("typescript/bin/tsc")).toMatchObject({ stdout: "", status: 0 });
  expect(tool("vitest/vitest.mjs", "run")).toMatchObject({ stdout: expect.stringMatching(/2 passed/), status: 0 });
});

test("the numbers are those that the comments give, which are Java's", () => {
  const main = `import { numbers } from "./numbers.ts";${gameSource("x = numbers();")}`;
  const here = workspace({ "MANIFEST.MF": MANIFEST, "numbers.ts": examples["numbers.ts"], "main.ts": main });
  const promised = [...examples["numbers.ts"].matchAll(/\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`);
  expect(here.candybar("run", ".").stdout).toBe(promised.join(""));
});

test("a project that cannot be ported is named by its line, and nothing is written", () => {
  const here = workspace({ "java/src/Bounce.java": JAVA.replace("private Thread thread;", "$& Camera camera;") });
  expect(here.candybar("port", "java", "-o", "game")).toMatchObject({
    stderr: expect.stringMatching(/^src\/Bounce\.java:16: Camera is neither in the project's sources nor/),
    status: 2,
  });
  expect(existsSync(here.path("game"))).toBe(false);
  expect(here.candybar("port", "java")).toMatchObject({ stderr: expect.stringContaining("-o DIR"), status: 2 });
  expect(here.candybar("port", "java", "-o", "java").stderr).toContain("is not empty");
});
