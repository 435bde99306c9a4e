import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** The files that a source imports or re-exports, for their types alone or otherwise. */
function importsOf(file, source) {
  return [...source.matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g)].map(([, path]) => join(dirname(file), path));
}

/** The first circle of imports among these sources, as a list of files, or null. */
function findCircle(sources) {
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const next of importsOf(file, sources[file] ?? "")) {
      const circle = visit(next, [...trail, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return null;
  };
  return Object.keys(sources).reduce((circle, file) => circle ?? visit(file, []), null);
}

test("a circle is found even if one of its imports is only for a type", () => {
  const sources = { "a.ts": 'import { b } from "./kit/b.ts";', "kit/b.ts": 'import type { A } from "../a.ts";' };
  expect(findCircle(sources)).toEqual(["a.ts", "kit/b.ts", "a.ts"]);
});

test("no files of the games import each other in a circle", () => {
  const files = readdirSync("games", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const sources = Object.fromEntries(files.map((name) => [name, readFileSync(join("games", name), "utf8")]));
  expect(files).toContain(join("kit", "app.ts"));
  expect(findCircle(sources)).toBeNull();
});
