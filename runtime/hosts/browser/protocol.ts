/** The messages between the page and a game's worker. */
import type { Store } from "../../formats/store.ts";
import type { DeviceRequest, LogEntry, PhoneEvent } from "../../kernel/host.ts";
import type { LinkCommand } from "../../kernel/link.ts";
import type { Setup } from "../../kernel/setup.ts";
import type { SoundCommand } from "../../kernel/sound.ts";

export interface Launch {
  /** A `.cart` or a `.jar`. */
  readonly file: Uint8Array;
  readonly jad?: Uint8Array;
  /** The optional parts to load. */
  readonly parts: readonly string[];
  readonly setup: Setup;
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
  /** A sign of life. It has dealt with `handled` orders, and will next be heard from within `ms`. */
  beat(handled: number, ms: number): void;
}

export interface Orders {
  send(event: PhoneEvent): void;
  setSpeed(factor: number): void;
  takeReplay(): void;
  close(): void;
}

/** A call of one of an interface's methods, as data. */
export type Message<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => void ? [Name, ...Args] : never;
}[keyof Methods];

/** Makes the call that a message stands for. */
export function deliver<Methods extends object>(receiver: Methods, [name, ...args]: Message<Methods>): void {
  if (Object.keys(receiver).includes(name as string)) (receiver[name] as (...args: unknown[]) => void)(...args);
}
