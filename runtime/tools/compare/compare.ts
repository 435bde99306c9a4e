/** Plays two games with the same keys on instant phones, and finds the first frame that differs. */
import { cartridgePhone } from "../../formats/cartridge-phone.ts";
import type { Bitmap } from "../../formats/image/bitmap.ts";
import type { ScreenSize } from "../../formats/screen-size.ts";
import { gameSetup } from "../../hosts/headless/game-setup.ts";
import type { HeadlessPhone } from "../../hosts/headless/headless-phone.ts";
import type { GameFile } from "../../hosts/headless/load.ts";
import { DEFAULT_RUN_MS } from "../../hosts/headless/script.ts";
import { DEFAULT_SETUP, type Setup } from "../../kernel/setup.ts";
import { type Showing, show } from "./showing.ts";
import { describePixels, sideBySide } from "./side-by-side.ts";

export interface CompareOptions {
  /** A key script. */
  readonly script: string;
  /** How long to run on after it. */
  readonly ms?: number;
  readonly seed?: number;
  readonly handset?: string;
  readonly screen?: ScreenSize;
  readonly midlet?: number;
  /** What messages call the two games. */
  readonly names?: readonly [string, string];
}

export interface Difference {
  /** From 1. */
  readonly frame: number;
  /** The phone's time at that frame. */
  readonly ms: number;
  readonly message: string;
  /** The first game's frame, the second's, and marks where they differ. */
  readonly picture: Bitmap;
}

export interface Comparison {
  /** How many frames were the same. */
  readonly frames: number;
  readonly difference: Difference | null;
  /** What else differed, or went wrong in both, as sentences. */
  readonly remarks: readonly string[];
  /** The id of the handset that both ran on. */
  readonly handset: string;
}

/** Throws a FormatError for a script or a game that cannot be used. */
export async function compareGames(a: GameFile, b: GameFile, options: CompareOptions): Promise<Comparison> {
  const { script, ms = DEFAULT_RUN_MS, names = [a.suite.fileName, b.suite.fileName] } = options;
  const play = { setup: commonSetup(a, b, options), script, ms };
  let first = await show(a, play);
  const second = await show(b, play, (hash, index) => hash !== first.hashes[index]);
  const unequal = second.hashes.findIndex((hash, index) => hash !== first.hashes[index]);
  const frames = unequal < 0 ? second.hashes.length : unequal;
  // Runs repeat, so the first game's picture is found by playing it again, and no frame need be kept.
  if (frames < first.hashes.length) first = await show(a, play, (_, index) => index >= frames);

  const both: Pair = [first, second];
  const message = explain(both, names, frames);
  const time = first.times[frames] ?? second.times[frames] ?? first.phone.ms;
  const picture = (): Bitmap => sideBySide(first.picture, second.picture);
  return {
    frames,
    difference: message === null ? null : { frame: frames + 1, ms: time, message, picture: picture() },
    remarks: [...remarksOn(both, names), ...(message === null ? earlyEnd(first.phone) : [])],
    handset: play.setup.handset.id,
  };
}

type Pair = readonly [Showing, Showing];

/** A port names the phone that it was made for, and a `.jar` knows best how to fit that phone. */
function commonSetup(a: GameFile, b: GameFile, { handset, screen, seed, midlet }: CompareOptions): Setup {
  const suites = [a.suite, b.suite];
  const cartridge = suites.find(({ kind }) => kind === "cart");
  const named = cartridge && handset === undefined ? cartridgePhone(cartridge) : {};
  const wishes = { handset: handset ?? named.handset, screen: screen ?? named.screen };
  const setup = gameSetup(suites.find(({ kind }) => kind === "jar") ?? a.suite, wishes);
  return { ...setup, instant: true, seed: seed ?? DEFAULT_SETUP.seed, midlet: midlet ?? DEFAULT_SETUP.midlet };
}

/** How the games part after so many equal frames, or null if they do not. */
function explain(both: Pair, names: readonly string[], frames: number): string | null {
  const drew = both.map(({ times }) => times[frames] !== undefined);
  const [first, second] = both;
  if (drew[0] && drew[1]) {
    const lines = [
      `Frame ${frames + 1} differs, ${first.times[frames]} ms in: ${describePixels(first.picture, second.picture)}.`,
    ];
    if (first.times[frames] !== second.times[frames]) lines.push(`${names[1]} drew it at ${second.times[frames]} ms.`);
    const texts = both.map(({ text }) => JSON.stringify(text));
    if (texts[0] !== texts[1]) lines.push(...texts.map((text, side) => `${names[side]} says ${text}`));
    return lines.join("\n");
  }
  const ahead = drew.indexOf(true);
  // The same frame may fall on either side of the run's end.
  if (ahead >= 0 && !both[ahead].isAtEnd(frames)) {
    const behind = 1 - ahead;
    const drawn = `Frame ${frames + 1} differs: ${names[ahead]} drew it ${both[ahead].times[frames]} ms in`;
    return `${drawn}, and ${names[behind]} ${fateOf(both[behind].phone, "never did")}.`;
  }
  const statuses = both.map(({ phone }) => phone.status);
  if (statuses[0] === statuses[1] && (statuses[0] === "running" || statuses[0] === "exited")) return null;
  const [one, other] = both.map(({ phone }, side) => `${names[side]} ${fateOf(phone, "was still running")}`);
  return `After ${frames} equal ${frames === 1 ? "frame" : "frames"}, ${one}, and ${other}.`;
}

function fateOf({ status }: HeadlessPhone, running: string): string {
  return status === "running" ? running : `had ${status}`;
}

/** Keys that lead out of a game leave most of it untried. */
function earlyEnd({ status, ms }: HeadlessPhone): string[] {
  return status === "exited" ? [`Both games exited ${ms} ms in. Other keys or another seed may see more of them.`] : [];
}

/** A remark on the first line of output that differs, and on each game's first exception. */
function remarksOn(both: Pair, names: readonly string[]): string[] {
  const [first, second] = both.map(({ phone }) => phone.output);
  const line = first.findIndex((text, at) => at < second.length && text !== second[at]);
  const printed = [first, second].map((lines, side) => `\n  ${names[side]}: ${lines[line]}`);
  return [
    ...(line < 0 ? [] : [`Line ${line + 1} of System.out differs:${printed.join("")}`]),
    ...both.flatMap(({ phone }, side) => phone.errors.slice(0, 1).map((error) => `${names[side]} threw ${error}`)),
  ];
}
