/** Puts a game that has been loaded on a new phone. */
import type { Setup } from "../../kernel/setup.ts";
import { HeadlessPhone } from "./headless-phone.ts";
import { factoryFor, type GameFile } from "./load.ts";
import { JAR_HANG_MS } from "./watchdog.ts";

/** No time has passed on the phone yet. Throws a FormatError if the game cannot start. */
export async function switchOn(game: GameFile, setup: Setup): Promise<HeadlessPhone> {
  return equip(new HeadlessPhone(game.suite, setup, await factoryFor(game.suite, setup.midlet)), game);
}

/** Fits a phone's watchdog and its stack traces to the kind of game on it. */
export function equip(phone: HeadlessPhone, { suite, trace }: GameFile): HeadlessPhone {
  if (suite.kind === "jar") phone._hangMs = JAR_HANG_MS;
  if (trace) phone._onLog = ({ kind, text }) => phone._keep({ kind, text: trace(text) });
  return phone;
}
