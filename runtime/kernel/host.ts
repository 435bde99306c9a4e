/** The boundary of a phone: what it puts out, and the events that come in. All of it is plain data. */
import type { Store } from "../formats/store.ts";
import type { Surface } from "../raster/surface.ts";
import type { LinkCommand, LinkEvent } from "./link.ts";
import type { RadioCommand, RadioEvent, RadioWish } from "./radio.ts";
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
  | { readonly type: "typing"; readonly active: boolean }
  /** Digits are being entered, so the keys of a number pad should send the digits that are written on them. */
  | { readonly type: "digits"; readonly active: boolean }
  /** Under `candybar dev`: an event that the phone has taken, and when. */
  | { readonly type: "heard"; readonly at: number; readonly event: PhoneEvent }
  /** Under `candybar dev`: a loop of the game has not ended for seconds. */
  | { readonly type: "hung"; readonly stack: string }
  /** Something for a screen reader to say. */
  | { readonly type: "announce"; readonly text: string }
  /** The game sends a text message. Nothing is sent, but if it has an `id`, the game waits for a `message` event. */
  | { readonly type: "message"; readonly id?: number; readonly number: string; readonly text: string }
  | RadioWish
  | RadioCommand;

export type PhoneEvent =
  /** `code` is one of `KEYS`. The phone makes its own repeats. */
  | { readonly type: "key"; readonly code: number; readonly down: boolean; readonly device?: InputDevice }
  | PointerEvent
  /** Characters from a real keyboard. */
  | { readonly type: "text"; readonly text: string }
  /** The game leaves the foreground, returns to it, or is told to end. */
  | { readonly type: "lifecycle"; readonly action: "pause" | "resume" | "destroy" }
  /** The host now runs the phone at this multiple of a real one's pace. 0 freezes it. */
  | { readonly type: "speed"; readonly factor: number }
  /** What the game is to hear of the text message with this id: that it was sent, or refused. */
  | { readonly type: "message"; readonly id: number; readonly sent: boolean }
  | LinkEvent
  | RadioEvent;

export interface PointerEvent {
  readonly type: "pointer";
  readonly action: PointerAction;
  /** In the screen's pixels. For `wheel`, the notches turned to the right and downwards. */
  readonly x: number;
  readonly y: number;
  readonly device?: InputDevice;
  /** For a press: how many pixels the finger may drift either way and still make a long press. */
  readonly slop?: number;
}

/**
 * `move` is a hover, and `secondary` a right click; the phone turns a long press into `secondary` itself. `cancel` ends a
 * press that the browser took away.
 */
export type PointerAction = "press" | "drag" | "release" | "cancel" | "move" | "secondary" | "wheel";

/** What an event came from. `keypad` is the phone's own keys, as the page draws them or as a script presses them. */
export type InputDevice = "keypad" | "keyboard" | "gamepad" | "mouse" | "touch";

export type Status = "running" | "exited" | "crashed";
