import { expect, test } from "vitest";
import { findJad, jarNameOf } from "../../../runtime/player/files/pairing.ts";

const jad = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const OTHER = jad("other.jad", "MIDlet-Name: Other\nMIDlet-Jar-URL: other.jar\n");

test.each([
  ["its own name", jad("SNAKE.JAD", "MIDlet-Jar-URL: stale.jar"), "snake (1).jar"],
  ["the address in it", jad("a.jad", "midlet-jar-url: http://wap.example/get/Snake.jar?id=7/8"), "snake.jar"],
  ["the suite's name", jad("a.jad", "MIDlet-Name: Snake II\r\n"), "download.jar"],
])("a JAD is matched by %s", (_, wanted, fileName) => {
  expect(findJad([OTHER, wanted], fileName, "Snake II")).toBe(wanted);
});

test("another game's JAD is not used", () => {
  expect(findJad([OTHER], "snake.jar", "Snake")).toBeUndefined();
});

test("a JAD with no address asks for the archive of its own name", () => {
  expect(jarNameOf(jad("Snake.jad", ""))).toBe("Snake.jar");
});
