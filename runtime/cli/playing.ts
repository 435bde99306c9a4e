/** Plays a game in a process that may be interrupted, suspended, or given an error that no thread of the phone threw. */
import { constants } from "node:os";
import { setImmediate as eventsHandled } from "node:timers/promises";
import type { HeadlessPhone } from "../hosts/headless/headless-phone.ts";
import { watchForHang } from "./hang-watch.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell reports a process that a signal ended as this plus the signal's number. */
const SIGNAL_STATUS = 128;

const STRAY_ADVICE =
  "This ran after an await or from a timer, outside the phone's threads. Wait with yield* Thread.sleep(ms) in a generator.";

/** How a run came to its end, if not by its script or by the game's own doing. */
export interface Ending {
  /** Where the game's code was when it was found to hang. */
  readonly hungAt?: string;
  /** The exit status that stands for the signal that ended it. */
  readonly signalled?: number;
}

/**
 * Plays `spells` to their end or to a signal, then calls `finish` and ends the process with the status that it gives.
 * A timer that a cartridge has set would otherwise keep the process alive.
 */
export async function playOut(
  phone: HeadlessPhone,
  spells: Iterable<void>,
  finish: (ending: Ending) => number,
): Promise<never> {
  let signalled: number | undefined;
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      signalled = SIGNAL_STATUS + constants.signals[signal];
    });
  }
  const onStray = (error: unknown): void => {
    const [head, ...frames] = `${(error as Error | undefined)?.stack ?? error}`.split("\n");
    const cause = head.includes("No phone is running") ? "Error: The API was called with no phone running." : head;
    phone._onLog({ kind: "error", text: [cause, STRAY_ADVICE, ...frames].join("\n") });
  };
  const watch = watchForHang(phone._hangMs, (hungAt) => finish({ hungAt }));
  phone._clock.afterStep = () => {
    watch.step();
    return false;
  };
  const breathe = async (): Promise<void> => {
    // Node takes a rejection that nobody handles for such an exception too.
    process.on("uncaughtException", onStray);
    await eventsHandled();
    process.off("uncaughtException", onStray);
  };
  for (const _spell of spells) {
    await breathe();
    if (signalled) break;
  }
  await breathe();
  watch.stop();
  process.exit(finish({ signalled }));
}
