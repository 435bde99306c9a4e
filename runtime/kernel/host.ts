/** The boundary of a phone: what it puts out, and the events that come in. All of it is plain data. */
import type { Store } from "../formats/store.ts";
import type { Surface } from "../raster/surface.ts";
import type { LinkCommand, LinkEvent } from "./link.ts";
import type { SoundCommand } from "./sound.ts";

/** A phone's outputs. No method answers, so a host cannot change the course of a run. */
export interface Host {
  /** The screen has a new picture. Its pixels change again once this returns. */
  frame(screen: Surface): void;
  sound(command: SoundCommand): void;
  /** A record store changed, or was deleted (`null`). */
  save(name: string, store: Store | null): void;
  link(command: LinkCommand): void;
  log(entry: LogEntry): void;
  device(request: DeviceRequest): void;
}

export interface LogEntry {
  /**
   * `out` is a line of `System.out`; `note` a remark of the runtime or a line of `System.err`; `error` an uncaught
   * exception; `missing` the name of absent API that was reached; `part` an optional part that was needed and not loaded.
   */
  readonly kind: "out" | "note" | "error" | "missing" | "part";
  readonly text: string;
}

export type DeviceRequest =
  /** 0 ms stops the vibration. */
  | { readonly type: "vibrate"; readonly ms: number }
  /** `MIDlet.platformRequest`. */
  | { readonly type: "open"; readonly url: string }
  /** A text field has gained or lost the focus, so a real keyboard should send `text` events, or keys again. */
  | { readonly type: "typing"; readonly active: boolean };

export type PhoneEvent =
  /** `code` is one of `KEYS`. The phone makes its own repeats. */
  | { readonly type: "key"; readonly code: number; readonly down: boolean }
  | { readonly type: "pointer"; readonly action: PointerAction; readonly x: number; readonly y: number }
  /** Characters from a real keyboard. */
  | { readonly type: "text"; readonly text: string }
  /** The game leaves the foreground, returns to it, or is told to end. */
  | { readonly type: "lifecycle"; readonly action: "pause" | "resume" | "destroy" }
  | LinkEvent;

/** `move` is a hover, and `secondary` a right click. The phone turns a long press into `secondary` itself. */
export type PointerAction = "press" | "drag" | "release" | "move" | "secondary";

export type Status = "running" | "exited" | "crashed";
