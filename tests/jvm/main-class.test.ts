/** Which class a suite starts with, and which suites are refused before they start. */
import { expect, test, vi } from "vitest";
import { FormatError } from "../../runtime/formats/format-error.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { checkSuite } from "../../runtime/jvm/main-class.ts";
import { zipOf } from "../formats/support.ts";
import { assemble, constructorFor } from "../support/assembler.ts";

const MIDLET = "javax/microedition/midlet/MIDlet";
const STARTS = { "public startApp ()V": "return" };
const CLASSES = assemble({
  [`abstract game/Base ${MIDLET}`]: { ...constructorFor(MIDLET), ...STARTS },
  "game/First game/Base": constructorFor("game/Base"),
  [`game/Second ${MIDLET}`]: { ...constructorFor(MIDLET), ...STARTS },
  "game/Helper": constructorFor(),
});

function check(listed, files = CLASSES, midlet = 1) {
  const manifest = listed.map((name, i) => `MIDlet-${i + 1}: Game, , ${name}\n`).join("");
  return checkSuite(openSuite(zipOf({ "META-INF/MANIFEST.MF": manifest, ...files }), { fileName: "game.jar" }), midlet);
}

test("the manifest picks the MIDlet", () => {
  expect(check(["game.Second", "game.First"])).toBe("game/Second");
  expect(check(["game.Second", "game.First"], CLASSES, 2)).toBe("game/First");
  expect(check(["GAME.second"])).toBe("game/Second");
});

test.each([[[]], [["game.Gone"]], [["game.Helper"]], [["game.Base"]]])(
  "a manifest that lists %j gives the suite's first MIDlet",
  (listed) => {
    expect(check(listed)).toBe("game/First");
  },
);

test("a MIDlet that the suite does not have is refused", () => {
  expect(() => check(["game.First"], CLASSES, 3)).toThrow(
    "game.jar cannot start: there is no MIDlet 3, since it has 1.",
  );
  expect(() => check(["game.Gone"], assemble({ Helper: {} }))).toThrow("its main class game.Gone is absent");
});

test.each(["game/First.class", "game/Base.class"])("a suite is refused wherever %s is cut short", (path) => {
  for (let length = 0; length < CLASSES[path].length; length++) {
    const attempt = () => check(["game.First"], { ...CLASSES, [path]: CLASSES[path].slice(0, length) });
    expect(attempt).toThrow(FormatError);
    expect(attempt).toThrow("game.jar cannot start: its main class game.First is damaged");
  }
});

test("damage to a class that the start does not need is left until it is used", () => {
  expect(check(["game.First"], { ...CLASSES, "game/Helper.class": Uint8Array.of(1) })).toBe("game/First");
});

test.each([{}, { "public abstract startApp ()V": null }, { "static startApp ()V": "return" }])(
  "a main class with no startApp of its own or inherited is refused (%#)",
  (members) => {
    const classes = assemble({ [`Idle ${MIDLET}`]: { ...constructorFor(MIDLET), ...members } });
    expect(() => check(["Idle"], classes)).toThrow(/game.jar cannot start: its main class Idle .* no startApp/);
  },
);

test("a suite with a wrong manifest is searched once, however often it is checked", () => {
  const suite = openSuite(zipOf({ "META-INF/MANIFEST.MF": "MIDlet-1: Game, , Gone", ...CLASSES }));
  const entry = vi.spyOn(suite, "entry");
  expect([checkSuite(suite), checkSuite(suite)]).toEqual(["game/First", "game/First"]);
  expect(entry.mock.calls.filter(([path]) => path === "game/Helper.class")).toHaveLength(1);
});

test("classes that extend each other are no MIDlets", () => {
  expect(() => check([], assemble({ "A B": {}, "B A": {} }))).toThrow("it has no MIDlet");
});

test("with a wrong manifest, a MIDlet is preferred to the one that it extends", () => {
  const classes = assemble({
    [`Frame ${MIDLET}`]: { ...constructorFor(MIDLET), ...STARTS },
    "Game Frame": constructorFor("Frame"),
  });
  expect(check(["Gone"], classes)).toBe("Game");
});
