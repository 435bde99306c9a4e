/** Files as people have them, and runs that are disturbed. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { zipOf } from "../formats/support.ts";
import { gameSource, MANIFEST, ROOT, workspace } from "../support/cli.ts";
import { classesOf, suiteOf } from "../support/suites.ts";

const COUNTER = suiteOf(["Counter"]);
const withGame = (members, imports) =>
  workspace({ "game/MANIFEST.MF": MANIFEST, "game/main.ts": gameSource(members, imports) });

test.each([
  ["counter.zip", { "counter.zip": zipOf({ "games/counter.jar": COUNTER }) }, "Counter"],
  ["c_jad", { c_jad: "MIDlet-Name: Renamed", c_jar: COUNTER, "other.jar": "" }, "Renamed"],
  ["c.jad.txt", { "c.jad.txt": Buffer.from("MIDlet-Name: Wide\r\n", "utf16le"), "c.jar": COUNTER }, "Wide"],
  ["download", { download: "MIDlet-Name: Plain\nMIDlet-Jar-URL: c.jar", "c.jar": COUNTER }, "Plain"],
])("%s plays", (path, files, name) => {
  const here = workspace(files);
  expect(here.candybar("run", path, "--ms", "100", "--saves", "s.json")).toMatchObject({ status: 0, stderr: "" });
  expect(here.json("s.json").games[0].name).toBe(name);
});

test("an empty JAD and a flipped bit give notes, in run and in check", () => {
  const manifest = "MIDlet-Name: Counter\nMIDlet-1: Counter, , suites.Counter\n";
  const flipped = zipOf({ "META-INF/MANIFEST.MF": manifest, ...classesOf("Counter"), "map.txt": "the first level" }, 0);
  flipped[Buffer.from(flipped).indexOf("first level")] ^= 4;
  const here = workspace({ "all/g_jar": flipped, "all/g.jad": "", "all/manual.zip": zipOf({ "a.txt": "" }) });
  const { status, stderr } = here.candybar("run", "all/g.jad", "--ms", "100");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^g.jad is empty.*\ng_jar is damaged: map.txt does not match its checksum/);
  expect(here.candybar("check", "all").stdout).toBe(
    "g_jar: has damaged files\n  map.txt does not match its checksum\n\nComplete: 0. Lacking API: 0. Damaged: 1.\n",
  );
});

const SAVER = `*showNotify() {
  RecordStore.openRecordStore("scores", true).addRecord(Int8Array.of(7), 0, 1);
  System.out.println("saved");
  for (;;) yield* Thread.sleep(1);
}`;

/** Starts a run that never ends by itself, and resolves once it has written its record. */
async function startSaver() {
  const here = withGame(SAVER, "RecordStore, System, Thread");
  const args = ["run", "game", "--ms", "1000000000000", "--saves", "s.json", "--report", "r.json"];
  const run = spawn(process.execPath, [join(ROOT, "lib/cli.js"), ...args], { cwd: here.path() });
  onTestFinished(() => void run.kill("SIGKILL"));
  const ended = once(run, "exit");
  await once(run.stdout, "data");
  return { here, run, ended };
}

test("a run that was suspended for longer than a hang carries on, and Ctrl-C then keeps its records", async () => {
  const { here, run, ended } = await startSaver();
  run.kill("SIGSTOP");
  await setTimeout(5600);
  run.kill("SIGCONT");
  await setTimeout(300);
  run.kill("SIGINT");
  expect(await ended).toEqual([130, null]);
  expect(here.json("r.json").status).toBe("running");
  expect(here.json("s.json").games[0].stores[0].records).toEqual([{ id: 1, data: "Bw==" }]);
});

test("an API call after await is one of the game's errors, at its line, and a timer does not hold the run", () => {
  const members = "async showNotify() { setInterval(() => {}, 50); await 0;\nSystem.currentTimeMillis(); }";
  const here = withGame(members, "System");
  const { status, stderr } = here.candybar("run", "game", "--report", "r.json");
  expect(status).toBe(0);
  expect(here.json("r.json").errors).toEqual([expect.stringMatching(/after an await.*\n.*main.ts:4:\d+\)?$/)]);
  expect(stderr).not.toMatch(/node:|Node\.js/);
});
