/** Files from Java: across launches, across save states, and in a replay of the first release. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSaves, writeSaves } from "../../../runtime/formats/saves.ts";
import { Run } from "../../state/support.ts";
import { FIXTURES, jarOf, printed } from "./suites.ts";

const play = (setup, cuts) => new Run(jarOf("Diary"), setup).play("wait:500", cuts);
const launch = (count) => ["version 1.0", "has My diary.dat", `launch ${count}, then -1`, "read only"];

test("a file goes from one launch to the next through a saves file", () => {
  const first = play();
  const [{ stores }] = readSaves(writeSaves([{ vendor: "Tests", name: "Diary", stores: first.stores }]));
  expect([printed(first), printed(play({ stores }))]).toEqual([launch(1), launch(2)]);
});

test("a card of version 1 opens", () => {
  const [{ stores }] = readSaves(readFileSync(`${FIXTURES}card-1.json`));
  expect(printed(play({ stores }))).toEqual(launch(2));
});

test("open streams and listings go on in the same way after a save state", () => {
  const [cut, whole] = [play({}, [50, 120, 150, 190, 400]), play()];
  expect([cut.trace, cut.stores]).toEqual([whole.trace, whole.stores]);
});

test("the phone of the first release has no files", () => {
  expect(printed(play({ revision: 1 })).join()).toMatch(/NoClassDefFoundError/);
});
