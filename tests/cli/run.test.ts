import { expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { jarOf } from "../formats/support.ts";
import { gameSource, MANIFEST, ROOT, workspace } from "../support/cli.ts";
import { readClasses } from "../support/java.ts";

const withGame = (members, imports) =>
  workspace({ "game/MANIFEST.MF": MANIFEST, "game/main.ts": gameSource(members, imports) });

const ECHO = `keyPressed(code) {
  System.out.println(code);
  console.log("aside");
  if (code === 49) throw new Error("one");
}
paint(g) { g.setColor(0xff0000); g.fillRect(0, 0, 176, 208); g.setColor(0); g.drawString("Hello", 0, 0, 0); }`;

test("a run writes the game's output, its report and its last frame", () => {
  const here = withGame(ECHO, "System");
  const run = here.candybar("run", "game", "--keys", "up 1 wait:50", "--report", "r.json", "--png", "f.png");
  expect([run.status, run.stdout]).toEqual([0, "-1\n49\n"]);
  expect(here.json("r.json")).toEqual({
    status: "running",
    handset: "nokia-6630",
    ms: 1250,
    frames: 1,
    frameHash: expect.stringMatching(/^[0-9a-f]{8}$/),
    text: ["Hello"],
    errors: [expect.stringMatching(/^Error: one\n.*main.ts:6/)],
    missing: [],
  });
  const { width, height, pixels } = decodeImage(here.bytes("f.png"));
  expect([width, height, pixels.at(-1) >>> 0]).toEqual([176, 208, 0xffff0000]);
});

test("--until stops at the first frame that matches", () => {
  const here = workspace();
  here.candybar("run", "double-mine", "--keys", "fire fire fire", "--until", "2 PLAYERS", "--report", "r.json");
  expect(here.json("r.json").text).toContain("2 PLAYERS");
  expect(here.json("r.json").ms).toBeLessThan(100);
});

test("--saves carries records from one run to the next, beside another game's", () => {
  const here = workspace();
  const run = (game, keys) => here.candybar("run", game, "--keys", keys, "--saves", "s.json", "--report", "r.json");
  run("double-mine", "fire fire fire");
  run("gobang", "fire fire fire");
  run("double-mine", "fire");
  expect(here.json("r.json").text).toContain("CONTINUE");
  expect(here.json("s.json").games.map(({ name }) => name)).toEqual(["Double Mine", "Gobang"]);
});

test("a replay repeats a run, and leaves real saves alone", () => {
  const here = workspace();
  const run = (...flags) => here.candybar("run", "double-mine", "--saves", "s.json", ...flags);
  run("--keys", "fire fire fire", "--seed", "-7");
  run("--keys", "fire fire left fire", "--record", "run.json", "--report", "recorded.json");
  const saves = here.bytes("s.json");
  expect(run("--replay", "run.json", "--report", "replayed.json").status).toBe(0);
  expect(here.json("replayed.json")).toEqual(here.json("recorded.json"));
  expect(here.bytes("s.json")).toEqual(saves);
  expect(here.candybar("run", "gobang", "--replay", "run.json")).toMatchObject({ status: 2, stderr: /another game/ });
});

test("a replay of an earlier release of a bundled game repeats on that release", () => {
  const replay = `${ROOT}tests/fixtures/replays/gobang-1.replay.json`;
  expect(workspace().candybar("run", "gobang", "--replay", replay)).toMatchObject({ status: 0, stderr: "" });
});

test("a replay on a changed game says at which frame it diverged", () => {
  const source = (step) =>
    `x = 0; keyPressed() { this.x += ${step}; this.repaint(); } paint(g) { g.fillRect(this.x, 0, 1, 1); }`;
  const here = withGame(source(1));
  here.candybar("run", "game", "--keys", "wait:10 fire", "--record", "run.json");
  here.write("game/main.ts", gameSource(source(2)));
  const { status, stderr } = here.candybar("run", "game", "--replay", "run.json");
  expect(status).toBe(1);
  expect(stderr).toMatch(/different build.*\nThe replay diverged at frame 2/);
});

test.each([
  ["crashed", 'x = (() => { throw new Error("at once"); })();', /Probe crashed.\n$/],
  ["hung", "paint() {\nfor (;;); }", /^Probe hung: .* 5 s.\n +at Screen.paint \(main.ts:4:\d+\)\n$/],
])("a game that has %s gives exit status 1", (status, members, message) => {
  const here = withGame(members);
  expect(here.candybar("run", "game", "--report", "r.json")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(here.json("r.json").status).toBe(status);
});

test.each([
  ["rnu", /no command "rnu". Did you mean run\?/],
  ["run", /needs <game>/],
  ["run dubble-mine", /"dubble-mine" is neither/],
  ["run gone.jar", /no file gone.jar/],
  ["run empty.jar", /empty.jar is empty/],
  ["run lone.jad", /lone.jad only describes a game. Put snake.jar/],
  ["run gobang --sed 1", /no option --sed. Did you mean --seed\?/],
  ["run gobang --keys fier", /no key "fier"/],
  ["run gobang --ms soon", /--ms must be a whole number/],
  ["run gobang --png --ms 1", /--png needs a value/],
  ["run gobang --until (", /--until cannot be used/],
  ["run gobang --png nowhere/a.png", /no folder nowhere/],
  ["run gobang --saves lone.jad", /lone.jad is not a Candybar saves file/],
  ["run gobang --screen 240x320", /only for a .jar/],
  ["serve --port 99999", /--port must be/],
  ["pack nowhere", /no folder nowhere/],
  ["dev nowhere", /no folder nowhere/],
  ["new lone.jad", /already exists/],
])("`candybar %s` names its cause, with exit status 2", (line, message) => {
  const here = workspace({
    "empty.jar": "",
    "other.jar": "",
    "lone.jad": "MIDlet-Jar-URL: http://example.com/snake.jar",
  });
  const { status, stdout, stderr } = here.candybar(...line.split(" "));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("every command has --help", () => {
  const { candybar } = workspace();
  const names = candybar("--help").stdout.match(/(?<=^ {2})\w+/gm);
  expect(names).toEqual(expect.arrayContaining(["run", "serve", "new", "dev", "pack", "export"]));
  for (const name of names) expect(candybar(name, "--help").stdout).toContain(`Usage: candybar ${name}`);
});

test("serve gives the page, and nothing outside it", async () => {
  const url = await workspace().serve("serve");
  expect(await (await fetch(`${url}?game=gobang`)).text()).toMatch(/<canvas id="?screen/);
  expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(404);
  expect((await fetch(`${url}%`)).status).toBe(404);
});

test("a run of no length still shows the first frame", () => {
  const here = withGame(ECHO, "System");
  here.candybar("run", "game", "--ms", "0", "--report", "r.json");
  expect(here.json("r.json")).toMatchObject({ ms: 0, frames: 1, text: ["Hello"] });
});

test("a JAD finds its .jar by a relative URL, and its values win", () => {
  const classes = Object.entries(readClasses()).filter(([path]) => /^midlets.(Probe|Files)\b/.test(path));
  const here = workspace({
    "game.jad": "MIDlet-Jar-URL: out/game.jar\nMIDlet-Jar-Size: 1\nNames: /new.txt;",
    "out/game.jar": jarOf(
      { ...Object.fromEntries(classes), "new.txt": "new" },
      "MIDlet-1: A,,midlets.Files\nNames: /old;",
    ),
  });
  expect(here.candybar("run", "game.jad").stdout).toMatch(/\nnew\n$/);
});
