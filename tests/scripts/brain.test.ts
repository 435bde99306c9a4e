import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const run = (id, input) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/brain.ts", id], { input, encoding: "utf8" });

test("it answers line by line, whatever the line ends, with a bad line as ERROR and nothing after END", () => {
  const { stdout, stderr, status } = run("five-in-a-row", "START 20\r\n\r\n  TURN 99,0 \nBEGIN\r\nEND\r\nABOUT\r\n");
  expect([stdout, stderr, status]).toEqual(['OK\nERROR "99,0" is not a point x,y on the board\n10,10\n', "", 0]);
});

test("an unknown game is named, with the choices", () => {
  const { stdout, stderr, status } = run("chess", "");
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toMatch(/no brain "chess".*five-in-a-row/);
});
