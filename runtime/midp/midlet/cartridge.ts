/** Runs a cartridge's script, in a worker or in Node. */
import { CARTRIDGE_SCRIPT, type Suite } from "../../formats/suite.ts";
import { decodeText } from "../../formats/text.ts";
import { System } from "../../java/lang/system.ts";
import { MIDlet } from "./midlet.ts";

const note = (...values: unknown[]): void => System.err.println(values.map(String).join(" "));

/** A game's `console` goes to the log, which leaves standard output to `System.out`. */
const CONSOLE = { log: note, info: note, debug: note, warn: note, error: note };

/** Makes a cartridge's MIDlet on the current phone. `api` is what the script gets as "candybar". */
export function createCartridgeMidlet(suite: Suite, api: object): MIDlet {
  const script = decodeText(suite.entry(CARTRIDGE_SCRIPT) as Uint8Array, "UTF-8");
  const exports: { default?: new () => MIDlet } = {};
  const run = new Function("require", "exports", "console", `${script}\n//# sourceURL=${CARTRIDGE_SCRIPT}`);
  run(() => api, exports, CONSOLE);
  if (!(exports.default?.prototype instanceof MIDlet)) {
    throw new TypeError(`${suite.name} has no MIDlet. The default export of its main.ts must be a subclass of MIDlet.`);
  }
  return new exports.default();
}
