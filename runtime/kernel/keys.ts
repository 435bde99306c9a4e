/**
 * The keypad: each key's name in scripts and settings, and its Series 60 code, by which events name it.
 * A handset may tell a game another code (see `Handset.keys`).
 */
export const KEYS = {
  up: -1,
  down: -2,
  left: -3,
  right: -4,
  fire: -5,
  soft1: -6,
  soft2: -7,
  clear: -8,
  send: -10,
  end: -11,
  star: 42,
  pound: 35,
  "0": 48,
  "1": 49,
  "2": 50,
  "3": 51,
  "4": 52,
  "5": 53,
  "6": 54,
  "7": 55,
  "8": 56,
  "9": 57,
} as const;

export type KeyName = keyof typeof KEYS;
