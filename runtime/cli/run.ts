/** `candybar run`: plays a game with no browser, as fast as it can. */

import { FormatError } from "../formats/format-error.ts";
import { explainLack } from "../handsets/lacks.ts";
import type { HeadlessPhone } from "../hosts/headless/headless-phone.ts";
import { loadGame, readInput } from "../hosts/headless/load.ts";
import { replaySpells } from "../hosts/headless/replayer.ts";
import { DEFAULT_RUN_MS, MAX_RUN_MS, parseScript } from "../hosts/headless/script.ts";
import type { LogEntry } from "../kernel/host.ts";
import { readReplay } from "../replay/format.ts";
import { record } from "../replay/recorder.ts";
import { type Command, wholeNumber } from "./command.ts";
import { locateGame, locateReleased } from "./installed.ts";
import { checkKind, checkWritable, STDERR, STDOUT, writeLine, writeOutput } from "./output.ts";
import { playOut } from "./playing.ts";
import { checkReplay, startPhone, withoutOverridden } from "./run-start.ts";
import { saveStores } from "./saves-file.ts";
import { SETUP_FLAGS } from "./setup-flags.ts";

/** A game that throws in every frame would otherwise fill the terminal, and then the memory. */
const MAX_ERRORS = 1000;

export const command: Command = {
  summary: "Play a bundled game, .cart, .jar, .jad or source folder with no browser",
  operands: ["<game>"],
  flags: {
    keys: { value: "SCRIPT", help: 'Keys to press, such as "down fire wait:500"' },
    ms: { value: "N", help: `Virtual time to run on after the script (default ${DEFAULT_RUN_MS})` },
    until: { value: "REGEX", help: "Stop at the first frame whose text matches" },
    ...SETUP_FLAGS,
    instant: { help: "Computing and drawing take none of the phone's time, unless a thread spins" },
    png: { value: "FILE", help: "Write the last frame" },
    report: { value: "FILE", help: "Write JSON: status, handset, ms, frames, frameHash, text, errors, missing" },
    saves: { value: "FILE", help: "Load records from this file if it exists, and write them back" },
    "save-state": { value: "FILE", help: "For a .jar: write its state at the moment that the run ends" },
    state: { value: "FILE", help: "For a .jar: start from a state" },
    record: { value: "FILE", help: "Write a replay of the run" },
    replay: { value: "FILE", help: "Repeat a recorded run, and say at which frame it diverges" },
  },
  details: `A script's words: up down left right fire soft1 soft2 clear send star pound 0-9 (down 50 ms, up 50 ms),
hold:KEY, release:KEY, tap:X,Y, touch:X,Y, drag:X,Y, lift, wait:MS.

The game's System.out goes to standard output, and everything else to standard error.
Exit status: 0 if the game is running or has exited, 1 if it crashed, hung or diverged, 2 for input that cannot be used.`,

  async run([name], given) {
    const flags = withoutOverridden(given);
    const statePath = flags["save-state"];
    const { keys = "" } = flags;
    // A slip in the script is better heard before the game has loaded.
    parseScript(keys);
    const ms = wholeNumber(flags, "ms", 0, MAX_RUN_MS) ?? DEFAULT_RUN_MS;
    const until = parsePattern(flags.until);
    for (const output of [flags.png, flags.report, flags.saves, flags.record, statePath])
      if (output !== undefined) checkWritable(output);
    if (statePath) checkKind(statePath, ".state");
    const replay = flags.replay === undefined ? null : readReplay(readInput(flags.replay), flags.replay);
    const path = (replay && locateReleased(name, replay.game.sha256)) ?? locateGame(name);
    const game = await loadGame(path);
    const { suite, bytes, trace = String, warnings = [] } = game;
    for (const warning of warnings) writeLine(STDERR, warning);
    if (replay) await checkReplay(replay, `${flags.replay}`, game, path);

    const phone = await startPhone(game, flags, replay);
    const takeReplay = flags.record ? record(phone._phone, suite, bytes) : null;
    phone._listens = false;
    phone._onLog = ({ kind, text }) => log(phone, { kind, text: kind === "out" ? text : trace(text) });
    let divergence: string | null = null;
    function* spells(): Generator<void> {
      if (replay) divergence = yield* replaySpells(phone, replay, until);
      else yield* phone._spellsFromStart([...parseScript(keys, phone._finger), ms], until);
    }

    return playOut(phone, spells(), ({ hungAt, signalled }) => {
      const outcome = report(phone, hungAt === undefined ? phone.status : "hung");
      if (until && !phone._shows(until))
        writeLine(STDERR, `No frame matched --until ${flags.until} in ${outcome.ms} ms.`);
      const state = statePath ? takeState(phone, outcome.status, statePath) : null;
      // Stopping hands over the line that is unfinished and the records that are held back.
      phone._phone.enter(() => phone._phone.stop());

      if (flags.saves) saveStores(flags.saves, game, phone.stores);
      if (statePath && state) writeOutput(statePath, state);
      if (flags.record && takeReplay) writeOutput(flags.record, takeReplay());
      if (flags.png) writeOutput(flags.png, phone.png());
      if (flags.report) writeOutput(flags.report, `${JSON.stringify(outcome, null, 2)}\n`);
      if (outcome.status === "crashed") writeLine(STDERR, describeCrash(suite.name, phone));
      if (hungAt !== undefined) {
        const where = game.trace ? `\n${trace(hungAt)}` : "";
        writeLine(STDERR, `${suite.name} hung: it did not return for ${phone._hangMs / 1000} s.${where}`);
      }
      if (divergence) writeLine(STDERR, divergence);
      if (signalled) writeLine(STDERR, `The run was interrupted at ${outcome.ms} ms.`);
      return signalled ?? (divergence || outcome.status === "crashed" || outcome.status === "hung" ? 1 : 0);
    });
  },
};

type Report = Pick<HeadlessPhone, "status" | "handset" | "ms" | "frames" | "frameHash" | "errors" | "missing"> & {
  text: string[];
};

function report(phone: HeadlessPhone, status: Report["status"]): Report {
  const { handset, ms, frames, frameHash, errors, missing } = phone;
  return { status, handset, ms, frames, frameHash, text: phone.text(), errors, missing };
}

/** Null, with a word on why, if the game has no state. The run itself has not failed for that. */
function takeState(phone: HeadlessPhone, status: Report["status"], path: string): Uint8Array | null {
  try {
    if (status !== "running") throw new FormatError(`The game has ${status}, so it has no state.`);
    return phone.saveState();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    writeLine(STDERR, `${path} was not written. ${error.message}`);
    return null;
  }
}

function log(phone: HeadlessPhone, entry: LogEntry): void {
  const { kind, text } = entry;
  if (kind === "error" && phone.errors.length >= MAX_ERRORS) return;
  if (kind === "error" || kind === "missing") phone._keep(entry);
  writeLine(kind === "out" ? STDOUT : STDERR, kind === "missing" ? `Missing API: ${text}` : text);
}

function parsePattern(source: string | undefined): RegExp | undefined {
  try {
    return source === undefined ? undefined : new RegExp(source);
  } catch (error) {
    throw new FormatError(`--until cannot be used. ${(error as Error).message}.`);
  }
}

function describeCrash(name: string, { _phone: { failure, setup } }: HeadlessPhone): string {
  const lack = explainLack(name, failure ?? "", setup.handset);
  if (!lack) return `${name} crashed.`;
  return `${name} crashed. ${lack.maker ? lack.message.replace(/Choose .*/, "Try --handset auto.") : lack.message}`;
}
