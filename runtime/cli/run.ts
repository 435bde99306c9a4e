/** `candybar run`: plays a game with no browser, as fast as it can. */
import { FormatError } from "../formats/format-error.ts";
import type { Suite } from "../formats/suite.ts";
import { HeadlessPhone } from "../hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../hosts/headless/load.ts";
import { parseScript } from "../hosts/headless/script.ts";
import { HANG_MS } from "../hosts/headless/watchdog.ts";
import type { LogEntry } from "../kernel/host.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { type Command, type Flags, wholeNumber } from "./command.ts";
import { locateGame } from "./installed.ts";
import { checkWritable, STDERR, STDOUT, writeLine, writeOutput } from "./output.ts";
import { loadStores, saveStores } from "./saves-file.ts";

const DEFAULT_MS = 1000;
const MAX_MS = 2 ** 40;
const MIN_SIDE = 32;
const MAX_SIDE = 2048;
/** A game that throws in every frame would otherwise fill the terminal, and then the memory. */
const MAX_ERRORS = 1000;

export const command: Command = {
  summary: "Play a bundled game, .cart, .jar, .jad or source folder with no browser",
  operands: ["<game>"],
  flags: {
    keys: { value: "SCRIPT", help: 'Keys to press, such as "down fire wait:500"' },
    ms: { value: "N", help: `Virtual time to run on after the script (default ${DEFAULT_MS})` },
    until: { value: "REGEX", help: "Stop at the first frame whose text matches" },
    seed: { value: "N", help: "Fixes every random number (default 1)" },
    png: { value: "FILE", help: "Write the last frame" },
    report: { value: "FILE", help: "Write JSON: status, ms, frames, frameHash, text, errors, missing" },
    saves: { value: "FILE", help: "Load records from this file if it exists, and write them back" },
    screen: { value: "WxH", help: "For a .jar: another size of screen than 176x208" },
    midlet: { value: "N", help: "For a .jar: which MIDlet of the suite (default 1)" },
  },
  details: `A script's words: up down left right fire soft1 soft2 clear send star pound 0-9 (down 50 ms, up 50 ms),
hold:KEY, release:KEY, tap:X,Y, touch:X,Y, drag:X,Y, lift, wait:MS.

The game's System.out goes to standard output, and everything else to standard error.
Exit status: 0 if the game is running or has exited, 1 if it crashed or hung, 2 for input that cannot be used.`,

  async run([game], flags) {
    const steps = [...parseScript(flags.keys ?? ""), wholeNumber(flags, "ms", 0, MAX_MS) ?? DEFAULT_MS];
    const until = parsePattern(flags.until);
    for (const path of [flags.png, flags.report, flags.saves]) if (path !== undefined) checkWritable(path);
    const { suite } = await loadGame(locateGame(game));
    const setup = setupFrom(flags, suite);

    const phone = new HeadlessPhone(suite, setup, await factoryFor(suite));
    phone._onLog = (entry) => log(phone, entry);
    phone._play(steps, until);
    const outcome = report(phone);
    // Stopping hands over the line that is unfinished and the records that are held back.
    phone._phone.enter(() => phone._phone.stop());

    if (flags.saves) saveStores(flags.saves, suite, phone.stores);
    if (flags.png) writeOutput(flags.png, phone.png());
    if (flags.report) writeOutput(flags.report, `${JSON.stringify(outcome, null, 2)}\n`);
    if (outcome.status === "crashed") writeLine(STDERR, `${suite.name} crashed.`);
    if (outcome.status === "hung") writeLine(STDERR, `${suite.name} hung: it did not return for ${HANG_MS / 1000} s.`);
    return outcome.status === "crashed" || outcome.status === "hung" ? 1 : 0;
  },
};

type Report = Pick<HeadlessPhone, "status" | "ms" | "frames" | "frameHash" | "errors" | "missing"> & { text: string[] };

function report(phone: HeadlessPhone): Report {
  const { status, ms, frames, frameHash, errors, missing } = phone;
  return { status, ms, frames, frameHash, text: phone.text(), errors, missing };
}

function log(phone: HeadlessPhone, entry: LogEntry): void {
  const { kind, text } = entry;
  if (kind === "error" && phone.errors.length >= MAX_ERRORS) return;
  if (kind === "error" || kind === "missing") phone._keep(entry);
  writeLine(kind === "out" ? STDOUT : STDERR, kind === "missing" ? `Missing API: ${text}` : text);
}

function setupFrom(flags: Flags, suite: Suite): Setup {
  const jarOnly = ["screen", "midlet"].find((name) => flags[name] !== undefined);
  if (jarOnly && suite.kind !== "jar") throw new FormatError(`--${jarOnly} is only for a .jar.`);
  const midlet = wholeNumber(flags, "midlet", 1, 999) ?? 1;
  if (midlet > Math.max(1, suite.midlets.length)) {
    const list = suite.midlets.map(({ name }, index) => `${index + 1} ${name}`).join(", ") || "1";
    throw new FormatError(`${suite.fileName} has no MIDlet ${midlet}. Give --midlet one of: ${list}.`);
  }
  return {
    ...DEFAULT_SETUP,
    ...parseScreen(flags.screen),
    midlet,
    seed: wholeNumber(flags, "seed", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? DEFAULT_SETUP.seed,
    stores: flags.saves ? loadStores(flags.saves, suite) : [],
  };
}

function parseScreen(text: string | undefined): Partial<Setup> {
  if (text === undefined) return {};
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return { width, height };
  throw new FormatError(`--screen must be like 240x320, with sides from ${MIN_SIDE} to ${MAX_SIDE}, not "${text}".`);
}

function parsePattern(source: string | undefined): RegExp | undefined {
  try {
    return source === undefined ? undefined : new RegExp(source);
  } catch (error) {
    throw new FormatError(`--until cannot be used. ${(error as Error).message}.`);
  }
}
