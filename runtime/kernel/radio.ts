/**
 * What passes between a phone's Bluetooth and its host. The host gives the phone a pipe to each phone in range: bytes
 * that arrive once and in order, until the pipe is lost. What the bytes mean is up to the phones.
 */

/** The game looks for other phones, or waits for one. Until then a host has nothing to do. */
export interface RadioWish {
  readonly type: "bluetooth";
  /** The phone's address, as twelve hex digits in upper case. */
  readonly address: string;
}

export type RadioCommand = { readonly type: "radio" } & (
  | { readonly action: "send"; readonly pipe: number; readonly data: Int8Array }
  /** The game now has a connection open, or no longer has any. */
  | { readonly action: "connected"; readonly active: boolean }
  /** The phone has come from a save state, and knows none of its pipes. */
  | { readonly action: "restart" }
);

export type RadioEvent = { readonly type: "radio" } & (
  | { readonly action: "found"; readonly pipe: number; readonly address: string }
  | { readonly action: "data"; readonly pipe: number; readonly data: Int8Array }
  | { readonly action: "lost"; readonly pipe: number }
  /** Another phone in range has this one's address, so this one takes a new one. */
  | { readonly action: "renamed"; readonly address: string }
);

/** How many phones can be in range of each other, as in a piconet. */
export const MAX_PHONES = 8;
