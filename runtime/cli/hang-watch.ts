/**
 * Finds game code that does not return, from another thread. A timeout would also end a run that was only suspended,
 * and could not say where the game is. This counts only time in which the process works, and breaks in by the inspector.
 */
import { closeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { STDERR, writeLine } from "./output.ts";

const TICK_MS = 100;
/** A tick with less work than this was spent waiting: for a full pipe, or in a debugger. */
const BUSY_MICROSECONDS = 8000;
const ON_HANG = "candybar.hang";
/** The frames of the call that breaks in. */
const OWN_FRAMES = 2;

const WATCHER = `
const { workerData: { steps, patience } } = require("node:worker_threads");
let [seen, worked, ticks] = [0, 0, 0];
setInterval(() => {
  const { user, system } = process.cpuUsage();
  if (Atomics.load(steps, 0) !== seen) ticks = 0;
  else if (user + system - worked > ${BUSY_MICROSECONDS} && ++ticks === patience) {
    const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: 'globalThis[Symbol.for("${ON_HANG}")]()' });
  }
  [seen, worked] = [Atomics.load(steps, 0), user + system];
}, ${TICK_MS});`;

export interface HangWatch {
  /** Says that the game has returned once more. */
  step(): void;
  stop(): void;
}

/**
 * `onHang` is called in the middle of the code that hangs, with its stack, and gives the status that the process then
 * ends with: nothing else can end that code.
 */
export function watchForHang(patienceMs: number, onHang: (stack: string) => number): HangWatch {
  const steps = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { steps, patience: Math.ceil(patienceMs / TICK_MS) };
  const worker = new Worker(WATCHER, { eval: true, execArgv: [], workerData });
  worker.unref();
  const breakIn = (): void => {
    const frames = `${new Error().stack}`.split("\n").slice(1 + OWN_FRAMES);
    let status = 1;
    try {
      status = onHang(frames.join("\n"));
    } catch (error) {
      writeLine(STDERR, (error as Error).message);
    }
    // Node would add "Waiting for the debugger to disconnect".
    closeSync(STDERR);
    process.exit(status);
  };
  Reflect.set(globalThis, Symbol.for(ON_HANG), breakIn);
  return {
    step: () => void steps[0]++,
    stop: () => void Reflect.deleteProperty(globalThis, Symbol.for(ON_HANG)),
  };
}
