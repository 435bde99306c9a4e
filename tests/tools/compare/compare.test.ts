import { expect, test } from "vitest";
import { loadGame } from "../../../runtime/hosts/headless/load.ts";
import { parseScript } from "../../../runtime/hosts/headless/script.ts";
import { openGame } from "../../../runtime/hosts/headless/testing.ts";
import { compareGames } from "../../../runtime/tools/compare/compare.ts";
import { randomKeys } from "../../../runtime/tools/compare/random-keys.ts";
import { MANIFEST, workspace } from "../../support/cli.ts";
import { suiteOf } from "../../support/suites.ts";

const PORT = `import { Canvas, Display, MIDlet, Thread } from "candybar";
let x = 0, turns = 0;
class Field extends Canvas {
  keyPressed(code) { if (code === 53) x = ((x + turns) / 2) | 0; }
  paint(g) {
    g.setColor(0xffffff);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0);
    g.fillRect(x, turns % 100, 2, 2);
  }
}
export default class extends MIDlet {
  canvas = new Field();
  startApp() { Display.getDisplay(this).setCurrent(this.canvas); new Thread(this).start(); }
  *run() { for (;;) { turns++; this.canvas.repaint(); yield* Thread.sleep(50); } }
}`;

async function compareWith(source, script, manifest = MANIFEST) {
  const { path } = workspace({ "a.jar": suiteOf(["Drifter"]), "port/MANIFEST.MF": manifest, "port/main.ts": source });
  return compareGames(await loadGame(path("a.jar")), await loadGame(path("port")), { script });
}

test("in an instant run, only a thread that spins takes time, and the others run meanwhile", async () => {
  const path = workspace({ "a.jar": suiteOf(["Instant"]) }).path("a.jar");
  // A spin looks at its flag every 20 ms, so it finds the end of a sleep of 90 ms after 100.
  expect((await openGame(path, { instant: true })).advance(1000).output).toEqual([
    "computing 0",
    "drawing 0",
    "flag 100",
    "counter 100",
    "clock 200",
  ]);
  expect((await openGame(path)).advance(9000).output[0]).toMatch(/^computing \d{4}$/);
});

test("a faithful port shows the frames of its bytecode, on the handset that it names", async () => {
  const comparison = await compareWith(PORT, randomKeys(1, 40), `${MANIFEST}Candybar-Handset: nokia-6100`);
  expect(comparison).toMatchObject({ difference: null, remarks: [], handset: "nokia-6100" });
  expect(comparison.frames).toBeGreaterThan(100);
});

test("a slip shows at its first frame, in a picture of both and of their difference", async () => {
  // At 120 ms there have been three turns and three frames. 3 / 2 is 1 in Java, and rounds to 2.
  const { frames, difference } = await compareWith(
    PORT.replace("((x + turns) / 2) | 0", "Math.round((x + turns) / 2)"),
    "wait:120 5",
  );
  expect([frames, difference.message]).toEqual([3, "Frame 4 differs, 150 ms in: 4 pixels, from (1, 4) to (3, 5)."]);
  const { width, pixels } = difference.picture;
  const row = (panel) => [...pixels.subarray(4 * width + panel * (176 + 8)).subarray(0, 4)].map((it) => it & 0xffffff);
  expect([0, 1, 2].map(row)).toEqual([
    [0xffffff, 0, 0, 0xffffff],
    [0xffffff, 0xffffff, 0, 0],
    [0xffffff, 0xff0000, 0xc0c0c0, 0xff0000],
  ]);
});

test.each([
  ["if (turns === 2) return;", "Frame 3 differs: a.jar drew it 100 ms in, and port never did.", []],
  ["if (turns === 2) this.notifyDestroyed();", "Frame 3 differs: a.jar drew it 100 ms in, and port had exited.", []],
  [
    "if (turns === 2) null.x;",
    expect.stringMatching(/^Frame 3/),
    [expect.stringMatching(/^port threw TypeError.*\n.*main.ts:15/)],
  ],
])("a port that stops with `%s` differs", async (code, message, remarks) => {
  expect(await compareWith(PORT.replace("turns++;", `${code} turns++;`), "")).toMatchObject({
    difference: { message },
    remarks,
  });
});

test("random keys are a script, the same for a seed, with every key let go", () => {
  expect(randomKeys(7, 300)).toBe(randomKeys(7, 300));
  expect(randomKeys(7, 300)).not.toBe(randomKeys(8, 300));
  const events = parseScript(randomKeys(7, 300)).filter((step) => step.type === "key");
  expect(events.map(({ down }) => down)).toEqual(Array.from({ length: 600 }, (_, index) => index % 2 === 0));
  expect(new Set(events.map(({ code }) => code)).size).toBe(19);
});
