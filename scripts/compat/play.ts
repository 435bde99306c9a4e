/** Plays one MIDlet of a suite with each script, and keeps the run that got furthest. */
import { FormatError } from "../../runtime/formats/format-error.ts";
import type { Bitmap } from "../../runtime/formats/image/bitmap.ts";
import type { HandsetSetup } from "../../runtime/handsets/setup.ts";
import { HeadlessPhone } from "../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../../runtime/hosts/headless/load.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { type Script, scriptsFor } from "./scripts.ts";

export interface Job {
  /** What the table and the pictures call it. */
  readonly label: string;
  readonly jar: string;
  /** The file to open: the `.jar`, or a `.jad` beside it. */
  readonly path: string;
  readonly midlet: number;
  readonly setup: HandsetSetup;
}

export interface Outcome {
  readonly status: HeadlessPhone["status"] | "refused" | "timed out";
  /** The name of the script that got furthest. The fields down to `pictures` are of that run. */
  readonly script: string;
  /** How many different frames it showed while it was played, that it does not show when left alone. */
  readonly liveliness: number;
  readonly framesPerSecond: number;
  /** Seconds of the phone's time in a second of this process's. */
  readonly speed: number;
  readonly text: readonly string[];
  readonly pictures: readonly Bitmap[];
  /** These three are gathered from every script. */
  readonly errors: readonly string[];
  readonly notes: readonly string[];
  readonly missing: readonly string[];
}

/** The last stages of a script are the ones that play, and the others get there. */
const PLAYING_STAGES = 2;
/** As long as the longest generic script. */
const IDLE_MS = 15_000;
/** A game that throws in every frame has said all there is to say by then. */
const MAX_LOG_LINES = 20;

/** The outcome of a job that gave no run. */
export function failure(status: Outcome["status"], cause: string): Outcome {
  const figures = { liveliness: 0, framesPerSecond: 0, speed: 0 };
  return { status, script: "", ...figures, text: [], pictures: [], errors: [cause], notes: [], missing: [] };
}

export async function play({ jar, path, midlet, setup }: Job): Promise<Outcome> {
  try {
    const { suite } = await loadGame(path);
    const factory = await factoryFor(suite, midlet);
    const start = (): HeadlessPhone => new HeadlessPhone(suite, { ...DEFAULT_SETUP, ...setup, midlet }, factory);
    const scripts = scriptsFor(jar);
    const unprompted = framesWithoutKeys(start());
    const runs = scripts.map((script) => run(start(), script, unprompted));
    // A menu that a script failed to leave shows the same few frames again and again.
    const best = runs.reduce((first, other) => (other.liveliness > first.liveliness ? other : first));
    const gather = (list: "errors" | "notes" | "missing"): string[] => [...new Set(runs.flatMap((one) => one[list]))];
    return { ...best, errors: gather("errors"), notes: gather("notes"), missing: gather("missing") };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return failure("refused", error.message);
  }
}

/** What a title screen shows by itself, which is no sign of play. */
function framesWithoutKeys(phone: HeadlessPhone): Set<string> {
  const seen = new Set<string>();
  phone._onLog = () => {};
  phone._onFrame = () => seen.add(phone.frameHash);
  phone.advance(IDLE_MS);
  return seen;
}

function run(phone: HeadlessPhone, { name, stages }: Script, unprompted: ReadonlySet<string>): Outcome {
  const logged = new Set<string>();
  phone._onLog = (entry) => {
    if (entry.kind === "out" || logged.has(entry.text)) return;
    if (entry.kind !== "missing" && logged.size >= MAX_LOG_LINES) return;
    logged.add(entry.text);
    phone._keep(entry);
  };
  const seen = new Set<string>();
  const started = process.cpuUsage();
  let before = { frames: 0, ms: 0 };
  const pictures = stages.map((steps, index) => {
    if (index === Math.max(0, stages.length - PLAYING_STAGES)) {
      before = { frames: phone.frames, ms: phone.ms };
      phone._onFrame = () => seen.add(phone.frameHash);
    }
    if (index === 0) phone._playFromStart(steps);
    else phone._play(steps);
    return phone._picture();
  });
  const { user, system } = process.cpuUsage(started);
  const { status, frames, ms, errors, notes, missing } = phone;
  return {
    status,
    script: name,
    liveliness: [...seen].filter((hash) => !unprompted.has(hash)).length,
    framesPerSecond: Math.round((1000 * (frames - before.frames)) / Math.max(1, ms - before.ms)),
    speed: Math.round((1000 * ms) / Math.max(1, user + system)),
    text: phone.text(),
    pictures,
    errors,
    notes,
    missing,
  };
}
