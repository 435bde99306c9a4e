import { expect, test } from "vitest";
import { pairCollection } from "../../../runtime/player/files/pairing.ts";

const jad = (name, text = "") => ({ name, bytes: new TextEncoder().encode(`MIDlet-Name: Snake\n${text}`) });

/** The JAD of each archive, whose sizes are 1, 2 and so on. */
function pairs(jads, names) {
  const archives = names.map((name, index) => ({ name, size: index + 1 }));
  const pair = pairCollection(jads, archives);
  return archives.map((archive) => pair(archive, "Snake")?.name);
}

test("each folder's game.jar has its own JAD or none", () => {
  expect(pairs([jad("b/game.jad"), jad("a/game.jad")], ["a/game.jar", "b/game.jar", "c/game.jar"])).toEqual([
    "a/game.jad",
    "b/game.jad",
    undefined,
  ]);
});

test("one build's JAD is not given to the title's other builds", () => {
  expect(pairs([jad("x.jad", "MIDlet-Jar-URL: http://old/b.jar")], ["a.jar", "b.jar"])).toEqual([undefined, "x.jad"]);
  expect(pairs([jad("jads/b.jad")], ["jars/a.jar", "jars/b.jar"])).toEqual([undefined, "jads/b.jad"]);
});

test("a JAD that names no archive goes by its title and the size that it states", () => {
  expect(pairs([jad("x.jad", "MIDlet-Jar-Size: 2")], ["a.jar", "b.jar"])).toEqual([undefined, "x.jad"]);
});

test("names that forums and browsers have changed still pair", () => {
  expect(pairs([jad("a_jad"), jad("B.jad.txt")], ["a_jar", "b.jar"])).toEqual(["a_jad", "B.jad.txt"]);
});
