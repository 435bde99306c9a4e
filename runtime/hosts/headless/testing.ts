/** `candybar/testing`: a phone with no browser, for a game's own tests. */

import type { Store } from "../../formats/store.ts";
import type { Wishes } from "../../handsets/setup.ts";
import type { Bundle, Setup } from "../../kernel/setup.ts";
import type { MIDlet } from "../../midp/midlet/midlet.ts";
import { cartridgeSetup, gameSetup } from "./game-setup.ts";
import { HeadlessPhone } from "./headless-phone.ts";
import { type GameFile, loadGame, readInput } from "./load.ts";
import { OPTIONAL_PARTS } from "./parts.ts";
import { switchOn } from "./switch-on.ts";

export { linkPhones, type PhoneNetwork } from "./network.ts";
export type { HeadlessPhone };

/** How a phone starts. */
export interface PhoneOptions {
  /** Fixes every random number. The default is 1. */
  readonly seed?: number;
  /** The record stores to start with: the `stores` of an earlier phone. */
  readonly stores?: readonly Store[];
  /** Values for `getAppProperty`, over the manifest's. */
  readonly properties?: Readonly<Record<string, string>>;
  /**
   * A handset's id, such as "siemens-c65", or "auto" for the one that the page would choose. Without it, the game gets
   * the handset that `candybar run` gives it.
   */
  readonly handset?: string;
  /** Another width of screen than the handset's. */
  readonly width?: number;
  /** Another height of screen than the handset's. */
  readonly height?: number;
  /** Whether computing and drawing take none of the phone's time, as under `candybar run --instant`. */
  readonly instant?: boolean;
  /** An earlier edition of the phone's looks and timing, for pictures that were taken with it. The first release had 1. */
  readonly revision?: number;
}

/** How a phone starts with a game's file. */
export interface GameOptions extends PhoneOptions {
  /**
   * For a `.jar`: a state to go on from, as the bytes of `saveState` or a file's path. It brings its own handset and seed,
   * and its own records unless `stores` are given.
   */
  readonly state?: string | Uint8Array;
}

/** How a phone starts with a class that was not packed. */
export interface MidletOptions extends PhoneOptions {
  /** The game's resources by path, such as `"ship.png"`. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

/** No packer has found which parts a class uses. */
const EVERY_PART = Object.keys(OPTIONAL_PARTS).join(" ");

/** Starts a MIDlet class as it is, without packing it, and runs it to its first frame. */
export function startMidlet(type: new () => MIDlet, { files = {}, ...options }: MidletOptions = {}): HeadlessPhone {
  const relative = (path: string): string => path.replace(/^\//, "");
  const resources = new Map(Object.entries(files).map(([path, bytes]) => [relative(path), bytes]));
  const bundle: Bundle = {
    property: (name) => options.properties?.[name] ?? (name === "Candybar-Parts" ? EVERY_PART : null),
    resource: (path) => resources.get(relative(path)) ?? null,
  };
  return new HeadlessPhone(
    bundle,
    setupWith((wishes) => cartridgeSetup(bundle, wishes), options),
    () => new type(),
  )._boot();
}

/** Starts a game's source folder, a `.cart`, a `.jar` or a `.jad`, and runs it to its first frame. */
export async function openGame(path: string, { state, ...options }: GameOptions = {}): Promise<HeadlessPhone> {
  const game = await loadGame(path);
  const phone = await (state === undefined ? startAfresh(game, options) : startFrom(game, state, options));
  phone.notes.push(...(game.warnings ?? []));
  return phone._boot();
}

async function startAfresh(game: GameFile, options: PhoneOptions): Promise<HeadlessPhone> {
  const phone = await switchOn(
    game,
    setupWith((wishes) => gameSetup(game.suite, wishes), options),
  );
  if (game.suite.kind === "jar") (await import("./resume.ts")).allowStates(phone, game);
  return phone;
}

async function startFrom(game: GameFile, state: string | Uint8Array, { stores }: PhoneOptions): Promise<HeadlessPhone> {
  const file =
    typeof state === "string" ? { bytes: readInput(state), name: state } : { bytes: state, name: "The state" };
  const { resume } = await import("./resume.ts");
  return (await resume(game, file, stores)).phone;
}

function setupWith(choose: (wishes: Wishes) => Setup, { handset, width, height, ...rest }: PhoneOptions): Setup {
  const own = choose({ handset });
  const screen = { width: width ?? own.width, height: height ?? own.height };
  return { ...((width ?? height) === undefined ? own : choose({ handset, screen })), ...rest };
}
