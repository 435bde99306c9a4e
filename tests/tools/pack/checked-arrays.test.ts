/** "use checked arrays" gives a file Java's check of every index, and changes nothing else. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openGame } from "../../../runtime/hosts/headless/testing.ts";

async function outputOf(directive, expressions) {
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "MANIFEST.MF"), "MIDlet-Name: A\nMIDlet-Vendor: B\nMIDlet-Version: 1.0\n");
  const cases = expressions.map((text) => `try { show(${text}); } catch (e) { show(\`\${e} at \${n}\`); }`);
  const source = `${directive} // Ж 😀
    import { MIDlet, System } from "candybar";
    const show = (value) => System.out.println(value);
    let n = 0;
    const a = Int32Array.of(5, 6), game = { rows: [[1, 0], [3, 4]], names: [null] };
    export default class extends MIDlet { startApp() { ${cases.join("\n")} } }`;
  writeFileSync(join(folder, "main.ts"), source);
  return (await openGame(folder)).output;
}

const outside = (index, n) =>
  `java.lang.ArrayIndexOutOfBoundsException: Index ${index} out of bounds for length 2 at ${n}`;
const CASES = [
  ["a[1]", "6"],
  ["a[2]", outside(2, 0)],
  ["game.rows[0][-1]", outside(-1, 0)],
  ["game.rows[game.rows[0][0]][game.rows[0][1]]", "3"],
  ["game.names[0]", "null"],
  ["((...args) => args[0] === undefined)()", "true"],
  ['game["names"].length', "1"],
  ["(game.rows ?? a)![n++][n++] += a[0]", "5"],
  ["a[n] = ++n", outside(2, 3)],
  ["(a)[(0)] = (game.rows[1][n - 2] = Math.abs(-9))", "9"],
  ["a[--n]", outside(2, 2)],
  ["a[n--] + a[n++]", outside(2, 1)],
  ["a[n++] + game.rows[0][(n++, 0)]", "7"],
  ["a[n - 3] + game.rows[1][1]++ + game.rows[1][1]", "28"],
];

test("an index outside the array throws, after a stored value has been evaluated", async () => {
  const expressions = CASES.map(([text]) => text);
  expect(await outputOf('"use checked arrays";', expressions)).toEqual(CASES.map(([, result]) => result));
});

test("a file without the directive is left alone", async () => {
  expect(await outputOf("", ["a[2] === undefined"])).toEqual(["true"]);
});
