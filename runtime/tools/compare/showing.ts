/** One game's side of a comparison: a run, with the hash and the time of each frame. */
import type { Bitmap } from "../../formats/image/bitmap.ts";
import type { HeadlessPhone } from "../../hosts/headless/headless-phone.ts";
import type { GameFile } from "../../hosts/headless/load.ts";
import { parseScript } from "../../hosts/headless/script.ts";
import { switchOn } from "../../hosts/headless/switch-on.ts";
import type { Setup } from "../../kernel/setup.ts";

/** A port takes a few steps more or fewer than its bytecode, and each step costs a moment. */
const DRIFT_MS = 2;
/** A game may print or throw in every frame. */
const MAX_LINES = 10_000;

export interface Play {
  readonly setup: Setup;
  readonly script: string;
  readonly ms: number;
}

export interface Showing {
  readonly phone: HeadlessPhone;
  readonly hashes: readonly string[];
  readonly times: readonly number[];
  /** The last frame, and the strings on it. */
  readonly picture: Bitmap;
  readonly text: readonly string[];
  /** Whether the frame with this index came in the last moment of the script. */
  isAtEnd(index: number): boolean;
}

/** Plays to the script's end, or up to the first frame for which `isLast` holds. */
export async function show(
  game: GameFile,
  { setup, script, ms }: Play,
  isLast: (hash: string, index: number) => boolean = () => false,
): Promise<Showing> {
  const steps = [...parseScript(script), ms];
  const length = steps.reduce((sum: number, step) => sum + (typeof step === "number" ? step : 0), 0);
  const phone = await switchOn(game, setup);
  const hashes: string[] = [];
  const times: number[] = [];
  let isOver = false;
  let lines = 0;
  const keep = phone._onLog;

  phone._listens = false;
  phone._onLog = (entry) => lines++ < MAX_LINES && keep(entry);
  phone._onFrame = () => {
    const hash = phone.frameHash;
    isOver ||= isLast(hash, hashes.length);
    hashes.push(hash);
    times.push(phone.ms);
  };
  phone._clock.afterStep = () => isOver;
  phone._playFromStart(steps);
  const isAtEnd = (index: number): boolean => times[index] >= length - DRIFT_MS;
  return { phone, hashes, times, picture: phone._picture(), text: phone.text(), isAtEnd };
}
