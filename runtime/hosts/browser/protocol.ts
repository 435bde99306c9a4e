/** The messages between the page and a game's worker. */

import type { Store } from "../../formats/store.ts";
import type { Suite } from "../../formats/suite.ts";
import type { DeviceRequest, Host, LogEntry, PhoneEvent } from "../../kernel/host.ts";
import type { LinkCommand } from "../../kernel/link.ts";
import type { Phone } from "../../kernel/phone.ts";
import type { Setup } from "../../kernel/setup.ts";
import type { SoundCommand } from "../../kernel/sound.ts";
import type { Surface } from "../../raster/surface.ts";

export interface Launch {
  /** A `.cart` or a `.jar`. */
  readonly file: Uint8Array;
  readonly jad?: Uint8Array;
  /** The optional parts to load. */
  readonly parts: readonly string[];
  readonly setup: Setup;
  /** A save state to go on from, which brings its own setup and needs the state parts. */
  readonly state?: Uint8Array;
  /** With this, the game has the `stores` of `setup` in place of those in the state. */
  readonly keepsStores?: boolean;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  /** The strings on the screen, in reading order. */
  readonly text: string[];
  /** The wall time that the game has worked for since the frame before. */
  readonly workMs: number;
}

/** What a game puts out. A cartridge can forge any of it, so it is data from a stranger. */
export interface Outputs {
  frame(frame: Frame): void;
  sound(command: SoundCommand): void;
  save(name: string, store: Store | null): void;
  link(command: LinkCommand): void;
  log(entry: LogEntry): void;
  device(request: DeviceRequest): void;
  /** The game ended by itself. `why` is the cause of a crash. */
  stopped(status: "exited" | "crashed", why: string | null): void;
}

/** What the worker itself tells the page. */
export interface Answers {
  /** The answer to `takeReplay`. */
  replay(file: Uint8Array): void;
  /** The answer to `ask`, or with `failure` the reason that there is none. */
  answer(id: number, value: unknown, failure?: string): void;
  /** A sign of life. It has dealt with `handled` orders, and will next be heard from within `ms`. */
  beat(handled: number, ms: number): void;
}

export interface Orders {
  send(event: PhoneEvent): void;
  setSpeed(factor: number): void;
  takeReplay(): void;
  /** Adds parts to a game that is running. */
  load(scripts: Uint8Array<ArrayBuffer>[], parts: string[]): void;
  ask(id: number, question: keyof Questions, argument?: unknown): void;
  close(): void;
}

/** What a part answers, by name: the state part, or the debugger of `candybar dev`. */
export type Questions = Partial<Record<keyof StateQuestions | "retrace" | "step", (argument: never) => unknown>>;

/** What a worker answers once it has the state parts. */
export interface StateQuestions {
  /** The state file of the present moment. A `quick` one is larger. */
  takeState(quick?: boolean): Promise<Uint8Array>;
  /** Runs back, showing frames, for as long as `held`, and then plays on. Stores that differ by then are saved, and the answer is then the state from before. */
  rewind(held?: boolean): Uint8Array | void;
  /** The game's stores as they are. */
  stores(): Store[];
  /** The same, with what the game would write if it were closed. */
  storesOnExit(): Store[];
}

/** What the worker lends to the state part. */
export interface Workbench {
  readonly suite: Suite;
  readonly host: Host;
  phone: Phone;
  /** The surface of the last frame. */
  picture?: Surface;
  /** Runs another phone from now on. */
  use(phone: Phone): void;
  /** Runs what is due. */
  tick(): void;
  /** Hears how long the phone will now be idle. */
  afterTick?(idleMs: number): void;
}

/** A call of one of an interface's methods, as data. */
export type Message<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => void ? [Name, ...Args] : never;
}[keyof Methods];

/** Makes the call that a message stands for. */
export function deliver<Methods extends object>(receiver: Methods, [name, ...args]: Message<Methods>): void {
  if (Object.keys(receiver).includes(name as string)) (receiver[name] as (...args: unknown[]) => void)(...args);
}
