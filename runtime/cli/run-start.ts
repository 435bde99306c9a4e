/** How `run` makes its phone: afresh, as a replay was recorded, or from a state. */
import { FormatError } from "../formats/format-error.ts";
import type { HeadlessPhone } from "../hosts/headless/headless-phone.ts";
import { type GameFile, loadGame, readInput } from "../hosts/headless/load.ts";
import { switchOn } from "../hosts/headless/switch-on.ts";
import type { Replay } from "../replay/format.ts";
import { identify } from "../replay/recorder.ts";
import type { Flags } from "./command.ts";
import { STDERR, writeLine } from "./output.ts";
import { loadStores } from "./saves-file.ts";
import { setupFrom } from "./setup-flags.ts";

const SET_BY_STATE = ["seed", "handset", "screen", "midlet", "instant"];
/** A replay says how the whole run goes, and never touches real saves. */
const SET_BY_REPLAY = [...SET_BY_STATE, "keys", "ms", "saves"];

/** The same source folder gives other bytes to `pack` and to `dev` than to `run`. */
const OTHER_PACKINGS = [{ readable: false }, { readable: true, forDebugger: true }];

/** Drops the flags that a replay or a state overrides, and says so. */
export function withoutOverridden(flags: Flags): Flags {
  const clash = ["replay", "record"].find((name) => flags[name] !== undefined);
  if (clash && flags.state !== undefined) {
    throw new FormatError(`--${clash} cannot be used with --state: a replay starts where the game does.`);
  }
  const source = ["replay", "state"].find((name) => flags[name] !== undefined);
  const overridden = source === undefined ? [] : source === "replay" ? SET_BY_REPLAY : SET_BY_STATE;
  const ignored = Object.keys(flags).filter((name) => overridden.includes(name));
  for (const name of ignored) writeLine(STDERR, `--${name} is ignored: a ${source} brings its own.`);
  return Object.fromEntries(Object.entries(flags).filter(([name]) => !ignored.includes(name)));
}

export async function startPhone(game: GameFile, flags: Flags, replay: Replay | null): Promise<HeadlessPhone> {
  const stores = flags.saves ? loadStores(flags.saves, game) : undefined;
  if (flags.state !== undefined) {
    const { resume } = await import("../hosts/headless/resume.ts");
    const { phone, adopted } = await resume(game, { bytes: readInput(flags.state), name: flags.state }, stores);
    if (adopted) writeLine(STDERR, `The game has the records in ${flags.saves}, which differ from the state's own.`);
    return phone;
  }
  const phone = await switchOn(game, replay?.setup ?? { ...setupFrom(flags, game.suite), stores: stores ?? [] });
  if (flags["save-state"] !== undefined) (await import("../hosts/headless/resume.ts")).allowStates(phone, game);
  return phone;
}

/** Another build of the same game is played after a warning, since finding where it diverges is one use of a replay. */
export async function checkReplay(replay: Replay, path: string, game: GameFile, gamePath: string): Promise<void> {
  const { suite } = game;
  const { vendor, name, sha256 } = replay.game;
  if (vendor !== suite.vendor || name !== suite.name) {
    throw new FormatError(
      `${path} was recorded with another game: ${name} by ${vendor}, not ${suite.name} by ${suite.vendor}.`,
    );
  }
  const wasRecorded = ({ bytes }: GameFile): boolean => sha256 === identify(suite, bytes).sha256;
  if (wasRecorded(game)) return;
  for (const options of game.trace ? OTHER_PACKINGS : []) if (wasRecorded(await loadGame(gamePath, options))) return;
  writeLine(STDERR, `${path} was recorded with a different build of ${name}: the game's hash is not the same.`);
}
