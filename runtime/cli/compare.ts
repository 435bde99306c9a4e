/** `candybar compare`: plays two games with the same keys, and shows the first frame that differs. */

import { encodePng } from "../formats/image/png-writer.ts";
import { loadGame } from "../hosts/headless/load.ts";
import { DEFAULT_RUN_MS, MAX_RUN_MS, parseScript } from "../hosts/headless/script.ts";
import { compareGames } from "../tools/compare/compare.ts";
import { randomKeys } from "../tools/compare/random-keys.ts";
import { type Command, wholeNumber } from "./command.ts";
import { locateGame } from "./installed.ts";
import { checkKind, checkWritable, STDERR, STDOUT, writeLine, writeOutput } from "./output.ts";
import { parseScreen, SETUP_FLAGS, seedFrom } from "./setup-flags.ts";

const DEFAULT_KEYS = 200;
const MAX_KEYS = 100_000;
const DEFAULT_PNG = "difference.png";

export const command: Command = {
  summary: "Play a port and its .jar with the same keys, and show the first frame that differs",
  operands: ["<a>", "<b>"],
  flags: {
    keys: { value: "SCRIPT", help: "Keys to press, as for run (default: random keys)" },
    random: {
      value: "N",
      help: `How many random keys to press after those (default ${DEFAULT_KEYS}, or 0 with --keys)`,
    },
    ms: { value: "N", help: `Virtual time to run on after the keys (default ${DEFAULT_RUN_MS})` },
    ...SETUP_FLAGS,
    screen: { value: "WxH", help: "Another size of screen than the handset's" },
    seed: { value: "N", help: "Fixes the random keys and every random number (default 1)" },
    png: { value: "FILE", help: `Where to write the frames that differ, side by side (default ${DEFAULT_PNG})` },
  },
  details: `Each game is a .jar, a .jad, a .cart, a source folder or a bundled game. Both run as under run --instant, on one handset.

Exit status: 0 if every frame is the same; 1 if one differs, or a game crashed or hung; 2 for input that cannot be used.`,

  async run([a, b], flags) {
    const { keys, handset, png = DEFAULT_PNG } = flags;
    const seed = seedFrom(flags);
    const count = wholeNumber(flags, "random", 0, MAX_KEYS) ?? (keys === undefined ? DEFAULT_KEYS : 0);
    const script = [keys, count > 0 && randomKeys(seed, count)].filter(Boolean).join(" ");
    const ms = wholeNumber(flags, "ms", 0, MAX_RUN_MS);
    const midlet = wholeNumber(flags, "midlet", 1, 999);
    const screen = parseScreen(flags.screen);
    parseScript(script);
    checkKind(png, ".png");
    if (flags.png !== undefined) checkWritable(png);
    const games = [await loadGame(locateGame(a)), await loadGame(locateGame(b))];
    for (const warning of games.flatMap(({ warnings = [] }) => warnings)) writeLine(STDERR, warning);

    const options = { script, ms, seed, handset, screen, midlet, names: [a, b] as const };
    const { frames, difference, remarks, handset: used } = await compareGames(games[0], games[1], options);
    for (const remark of remarks) writeLine(STDERR, remark);
    if (!difference) {
      const verdict = frames === 1 ? "The only frame is" : `All ${frames} frames are`;
      writeLine(STDOUT, frames === 0 ? "Neither game drew a frame." : `${verdict} the same, on the ${used}.`);
      process.exit(0);
    }
    writeLine(STDOUT, difference.message);
    writeOutput(png, encodePng(difference.picture));
    writeLine(STDOUT, `${png} shows ${a} on the left, ${b} in the middle, and in red where they differ.`);
    if (count > 0) writeLine(STDOUT, `The keys up to then: --keys "${scriptUntil(script, difference.ms)}"`);
    // A timer that a cartridge has set would keep the process alive.
    process.exit(1);
  },
};

/** The words of a script that begin no later than `ms`. */
function scriptUntil(script: string, ms: number): string {
  const words: string[] = [];
  let time = 0;
  for (const word of script.match(/\S+/g) ?? []) {
    if (time > ms) break;
    words.push(word);
    for (const step of parseScript(word)) if (typeof step === "number") time += step;
  }
  return words.join(" ");
}
