import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { classesOf, suiteOf } from "../support/suites.ts";

const FIELD = "suites/Counter$Field.class";
const NEEDY = `needy.jar: lacks location (JSR 179), the full media API (JSR 135)
  javax.microedition.location.LocationProvider
  javax.microedition.media.control.RecordControl
`;

/** The counter, with a word in its canvas's class file swapped for another as long. */
function counterWith(word, other) {
  const text = Buffer.from(classesOf("Counter")[FIELD]).toString("latin1");
  return suiteOf(["Counter"], { files: { [FIELD]: Buffer.from(text.replace(word, other), "latin1") } });
}

function check(files, path = Object.keys(files)[0]) {
  const { status, stdout, stderr } = workspace(files).candybar("check", path);
  return [status, stdout, stderr];
}

test("a suite that needs nothing more is ok", () => {
  expect(check({ "counter.jar": suiteOf(["Counter"]) })).toEqual([0, "counter.jar: ok\n", ""]);
});

test("absent classes are listed, under the names of their APIs", () => {
  expect(check({ "needy.jar": suiteOf(["Needy"]) })).toEqual([0, NEEDY, ""]);
});

test("an absent method of a class that we have is listed, with no control codes", () => {
  expect(check({ "odd.jar": counterWith("fillRect", "fill\x1bRec") })[1]).toBe(
    "odd.jar: lacks other API\n  javax.microedition.lcdui.Graphics.fill?Rec(IIII)V\n",
  );
});

test("a folder is checked to its depths, and a damaged suite does not stop the rest", () => {
  const [status, stdout] = check(
    {
      "all/a-cut.jar": suiteOf(["Counter"]).slice(0, 500),
      "all/b-class.jar": suiteOf(["Counter"], { files: { [FIELD]: "rubbish" } }),
      "all/more/COUNTER.JAR": suiteOf(["Counter"]),
      "all/needy.jar": suiteOf(["Needy"]),
      "all/._needy.jar": "a resource fork",
      "all/notes.txt": "not a suite",
    },
    "all",
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^a-cut.jar: cannot be used\n {2}a-cut.jar is cut short/);
  expect(stdout).toMatch(/^b-class.jar: has damaged classes\n {2}suites.Counter\$Field is damaged/m);
  expect(stdout).toMatch(/^more.COUNTER.JAR: ok$/m);
  expect(stdout).toContain(`${NEEDY}\nComplete: 1. Lacking API: 1. Damaged: 2.\n`);
});

test.each([
  ["empty.jar", /empty.jar is empty/],
  ["absent.jar", /There is no file absent.jar/],
  ["bare", /There is no .jar file in bare/],
])("%s is refused with its cause", (path, cause) => {
  expect(check({ "empty.jar": "", "bare/notes.txt": "" }, path)).toEqual([2, "", expect.stringMatching(cause)]);
});
