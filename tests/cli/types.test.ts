/** The published types, as a porter's editor reads them. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as api from "candybar";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/cli.ts";

const TYPES = join(ROOT, "lib/types");
const files = readdirSync(TYPES, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".d.ts"));
const classes = files
  .flatMap((path) => [
    ...readFileSync(join(TYPES, path), "utf8").matchAll(
      /^(.*)\nexport declare (?:abstract )?class (\w+).*\n([\s\S]*?)^}/gm,
    ),
  ])
  .map(([, above, name, body]) => ({ above, name, lines: body.split("\n") }))
  .filter(({ name }) => name in api);

test("they compile with no DOM, no Node and no skipLibCheck", () => {
  const compilerOptions = { strict: true, noEmit: true, lib: ["es2020"], types: [], module: "esnext" };
  const here = workspace({ "tsconfig.json": JSON.stringify({ compilerOptions, include: [TYPES] }) });
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", here.path()];
  expect(spawnSync(process.execPath, tsc, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

test("neither the JVM nor a member of the runtime's own is published", () => {
  expect(files.filter((path) => path.includes("jvm"))).toEqual([]);
  expect(classes.flatMap(({ lines }) => lines.filter((line) => /^ {4}(\w+ )*_/.test(line)))).toEqual([]);
});

test("every class and member has a doc comment, unless it overloads or overrides one", () => {
  const memberOf = (line = "") => /^ {4}(?!private)(?:[a-z]+ )*(\w+)/.exec(line)?.[1];
  const bare = classes.flatMap(({ above, name, lines }) => {
    const inherited = (member) =>
      member !== "constructor" && member in Object.getPrototypeOf(Reflect.get(api, name).prototype);
    const documented = lines.filter((_, index) => lines[index - 1]?.endsWith("*/")).map((line) => memberOf(line));
    const members = lines
      .map((line) => memberOf(line))
      .filter((it) => it && !documented.includes(it) && !inherited(it));
    return [...(above.endsWith("*/") ? [] : [name]), ...members.map((member) => `${name}.${member}`)];
  });
  expect(classes.length).toBeGreaterThan(60);
  expect(bare).toEqual([]);
});
