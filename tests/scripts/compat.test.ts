import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { listJobs } from "../../scripts/compat/jobs.ts";
import { play } from "../../scripts/compat/play.ts";
import { writeTable } from "../../scripts/compat/table.ts";
import { ROOT, workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

const BLUE = 0xff0000ff | 0;
const GREEN = 0xff00ff00 | 0;

async function playOne(files) {
  const [job] = await listJobs(workspace(files).path());
  return { ...job, ...(await play(job)) };
}

describe("jobs", () => {
  test("each MIDlet is one, at the size that its file's name or its JAD gives", async () => {
    const here = workspace({
      "one_240x320.jar": suiteOf(["Counter"]),
      "two.jar": suiteOf(["Counter", "Needy"]),
      "two.jad": "Nokia-MIDlet-Original-Display-Size: 128,160\n",
    });
    const jobs = await listJobs(here.path());
    expect(jobs.map(({ label, midlet, setup }) => [label, midlet, setup.width])).toEqual([
      ["one_240x320", 1, 240],
      ["two 1 Counter", 1, 128],
      ["two 2 Needy", 2, 128],
    ]);
  });
});

describe("playing", () => {
  test("the generic script that gets past the menu is the one that is kept", async () => {
    const { status, script, text, pictures } = await playOne({ "counter.jar": suiteOf(["Counter"]) });
    expect([status, script, text]).toEqual(["running", "right soft key", [expect.stringMatching(/^Score \d\d$/)]]);
    expect(pictures.map(({ pixels }) => pixels.at(-1))).toEqual([BLUE, GREEN, GREEN, GREEN, GREEN]);
  });

  test("a keys file replaces the generic scripts, with a picture for each line", async () => {
    const keys = "# Start it.\nsoft2\r\n\n1 2 # Two points.\n";
    const { script, text, pictures } = await playOne({ "a.jar": suiteOf(["Counter"]), "a.keys": keys });
    expect([script, text, pictures.length]).toEqual(["keys file", ["Score 2"], 2]);
  });

  test("a mistake in a keys file is named", async () => {
    const { status, errors } = await playOne({ "a.jar": suiteOf(["Counter"]), "a.keys": "fier" });
    expect([status, errors]).toEqual(["refused", [expect.stringContaining('no key "fier"')]]);
  });

  test("a refused connection is a problem, even if the game keeps quiet about it", async () => {
    expect(writeTable([await playOne({ "a.jar": suiteOf(["Caller"]) })])).toMatch(/\| lacks a network \|\n$/);
  });

  test("an exception is in the table once, with its method, and as plain text", async () => {
    const row = await playOne({ "a.jar": suiteOf(["Counter"]), "a.keys": "star star" });
    expect(writeTable([row]).split("\n")[2]).toMatch(
      /\| java.lang.IllegalStateException: a \\\| \\<b\\>star\\<\/b\\> at suites.Counter\$Field.keyPressed \|$/,
    );
  });
});

describe("the command", () => {
  const compat = (here, ...args) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/compat/main.ts", "suites", "-o", "out", ...args], {
      cwd: ROOT,
      env: { ...process.env, INIT_CWD: here.path() },
      encoding: "utf8",
    });

  test("writes a table and a contact sheet, whatever becomes of each suite", () => {
    const here = workspace({
      "suites/counter.jar": suiteOf(["Counter"]),
      "suites/empty.jar": "",
      "suites/needy.jar": suiteOf(["Needy"]),
    });
    expect(compat(here).status).toBe(0);
    const rows = String(here.bytes("out/table.md")).trim().split("\n").slice(2);
    expect(rows).toEqual([
      expect.stringMatching(/^\| counter \| nokia-6630 \| 176x208 \| running \|/),
      expect.stringMatching(/^\| empty \| nokia-6630 \| 176x208 \| refused \|.*empty.jar is empty/),
      expect.stringMatching(
        /^\| needy \| nokia-6630 \| 176x208 \| crashed \|.*lacks javax.microedition.location.LocationProvider/,
      ),
    ]);
    const { pixels } = decodeImage(here.bytes("out/sheet-1.png"));
    expect(pixels.filter((pixel) => pixel === GREEN).length).toBeGreaterThan(4 * 176 * 190);
    expect(readdirSync(here.path("out/pictures"))).toEqual(["counter.png", "needy.png"]);
  });

  test("stops a suite at the time limit", () => {
    const here = workspace({ "suites/long.jar": suiteOf(["Counter"]), "suites/long.keys": "hold:1 wait:999999999999" });
    expect(compat(here, "--limit", "1").status).toBe(0);
    expect(here.json("out/results.json")).toMatchObject([{ label: "long", status: "timed out" }]);
  });
});
