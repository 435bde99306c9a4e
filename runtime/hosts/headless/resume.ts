/** Puts a `.jar` on a phone that goes on from a state. It loads the whole JVM, so it is itself loaded on demand. */
import type { Store } from "../../formats/store.ts";
import type { Host } from "../../kernel/host.ts";
import { releaseControls } from "../../state/states.ts";
import { HeadlessPhone, type Resumed, type ScriptPlace } from "./headless-phone.ts";
import { factoryFor, type GameFile } from "./load.ts";
import { adoptStores, fingerprintStores, readStateHeader, States, storesOf } from "./states.ts";
import { equip } from "./switch-on.ts";

export interface StateFile {
  readonly bytes: Uint8Array;
  /** What messages call it. */
  readonly name: string;
}

/** Lets `saveState` work on a phone. Throws a FormatError for a cartridge. */
export function allowStates(phone: HeadlessPhone, { suite, bytes }: GameFile): void {
  phone._states = new States(suite, bytes);
}

/**
 * The game has `stores`, if they are given, in place of the state's own, and `adopted` says whether they differed.
 * Throws a FormatError for a state that is damaged or belongs to another file.
 */
export async function resume(
  game: GameFile,
  { bytes, name }: StateFile,
  stores?: readonly Store[],
): Promise<{ phone: HeadlessPhone; adopted: boolean }> {
  const states = new States(game.suite, game.bytes);
  const { setup, records, host: saved } = readStateHeader(bytes, name);
  const adopted = stores !== undefined && fingerprintStores(stores) !== records;
  const load = (host: Host): Resumed => {
    const { phone, picture, awake } = states.load(bytes, name, host);
    if (adopted) adoptStores(phone, stores);
    const place = placeIn(saved, phone.now);
    const begin = (): void => {
      awake();
      // The page's player may have been holding keys, or looking at another tab, and no script knows of that.
      if (!place) releaseControls(phone);
    };
    return {
      phone,
      picture,
      begin,
      stores: storesOf(phone),
      place: place ?? { time: phone.now, frames: 1, x: 0, y: 0 },
    };
  };
  const phone = new HeadlessPhone(game.suite, setup, { load });
  await factoryFor(game.suite, setup.midlet);
  phone._states = states;
  return { phone: equip(phone, game), adopted };
}

/** Null if another host wrote the state. */
function placeIn({ time, frames, x, y }: Readonly<Record<string, unknown>>, now: number): ScriptPlace | null {
  const place = { time, frames, x, y } as ScriptPlace;
  return Object.values(place).every(Number.isFinite) && place.time >= 0 && place.time <= now ? place : null;
}
