/** Puts a game that has been loaded on a new phone. */
import type { Setup } from "../../kernel/setup.ts";
import { HeadlessPhone } from "./headless-phone.ts";
import { factoryFor, type GameFile } from "./load.ts";
import { JAR_HANG_MS } from "./watchdog.ts";

/** No time has passed on the phone yet. Throws a FormatError if the game cannot start. */
export async function switchOn({ suite, trace }: GameFile, setup: Setup): Promise<HeadlessPhone> {
  const phone = new HeadlessPhone(suite, setup, await factoryFor(suite, setup.midlet));
  if (suite.kind === "jar") phone._hangMs = JAR_HANG_MS;
  if (trace) phone._onLog = ({ kind, text }) => phone._keep({ kind, text: trace(text) });
  return phone;
}
