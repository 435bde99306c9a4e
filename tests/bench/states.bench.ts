/**
 * `npm run bench -- states FOLDER [EVERY] [LONG]`: what states cost over real suites, in CPU time. With LONG, that many
 * of them are also played for 100 minutes. A state is taken every two seconds, as the page does.
 */
import { openSuite } from "../../runtime/formats/suite.ts";
import { History } from "../../runtime/state/history.ts";
import { takeSnapshot } from "../../runtime/state/snapshot.ts";
import { Run } from "../state/support.ts";
import { cpuMs, KEYS, median, realSuites } from "./real-suites.ts";

const EVERY_MS = 2000;
const PLAY_MS = 30_000;
const MINUTE_MS = 60_000;
const best = (action) => Math.min(...[1, 2, 3].map(() => cpuMs(action)));

/** The work of the worker for each frame: a copy of its pixels, and its text. */
function asInWorker(run) {
  run.frames = 0;
  run.host.frame = (screen) => {
    run.frames++;
    run.picture = screen;
    screen.rgba.slice();
    screen.text();
  };
  return run;
}

const toNextFrame = (run) => {
  const { frames, phone } = run;
  phone.runUntil(phone.now + 1000, () => run.frames > frames);
};

function timeLoad(file, setup, state) {
  return best(() => toNextFrame(asInWorker(new Run(file, setup, openSuite(file))).load(state)));
}

const rows = [];
let longRuns = Number(process.argv[4] ?? 0);
for (const { name, file, setup } of realSuites(Number(process.argv[3] ?? 1))) {
  const run = asInWorker(new Run(file, setup)).play(KEYS);
  const history = new History();
  const { frames } = run;
  let [playing, saving, state] = [0, 0, null];
  for (let ms = 0; ms < PLAY_MS && run.phone.status === "running"; ms += EVERY_MS) {
    const cost = cpuMs(() => {
      const snapshot = takeSnapshot(run.phone, run.picture);
      history.add(snapshot);
      state = run.states.write(snapshot, run.stores, { quick: true });
    });
    // The first one also compresses the images, which happens once.
    if (ms > 0) saving += cost;
    playing += cpuMs(() =>
      run.play("hold:right wait:800 release:right fire hold:left wait:800 release:left 5 wait:200"),
    );
  }
  if (run.phone.status !== "running") continue;
  const cold = best(() => toNextFrame(asInWorker(new Run(file, setup, openSuite(file)))));
  const load = timeLoad(file, setup, state);
  const row = {
    name,
    fps: (run.frames - frames) / (PLAY_MS / 1000),
    "play ms": playing,
    "on/off": 1 + saving / playing,
    "ms a state": saving / (PLAY_MS / EVERY_MS - 1),
    "history MB": history.bytes / 2 ** 20,
    "state KB": state.length / 1000,
    "load ms": load,
    "load/cold": load / cold,
  };
  if (row.fps > 5 && longRuns-- > 0) {
    const after = (ms) => timeLoad(file, setup, run.play(`wait:${ms - run.phone.now}`).save());
    const early = after(MINUTE_MS);
    row["100 min/1 min"] = after(100 * MINUTE_MS) / early;
  }
  rows.push(row);
}

const round = (row) =>
  Object.fromEntries(Object.entries(row).map(([key, value]) => [key, +value.toFixed?.(2) || value]));
const columns = [...new Set(rows.flatMap(Object.keys))].slice(1);
const medians = columns.map((key) => [key, median(rows.flatMap((row) => row[key] ?? []))]);
if (rows.length > 0) console.table([...rows, { name: "median", ...Object.fromEntries(medians) }].map(round));
