/** The game action of each key of the keypad, and the codes by which a handset tells a canvas of its keys. */

import { KEYS, type KeyName } from "../../kernel/keys.ts";
import { currentSetup } from "./current-setup.ts";

export const UP = 1;
export const LEFT = 2;
export const RIGHT = 5;
export const DOWN = 6;
export const FIRE = 8;
export const GAME_A = 9;
export const GAME_B = 10;
export const GAME_C = 11;
export const GAME_D = 12;

/** The keys of each action. The first is the one that `getKeyCode` names. */
export const ACTION_KEYS = new Map<number, number[]>([
  [UP, [KEYS.up, KEYS[2]]],
  [DOWN, [KEYS.down, KEYS[8]]],
  [LEFT, [KEYS.left, KEYS[4]]],
  [RIGHT, [KEYS.right, KEYS[6]]],
  [FIRE, [KEYS.fire, KEYS[5], KEYS.send]],
  [GAME_A, [KEYS[7]]],
  [GAME_B, [KEYS[9]]],
  [GAME_C, [KEYS.star]],
  [GAME_D, [KEYS.pound]],
]);

/** A key's action, or 0. */
export function actionOf(code: number): number {
  for (const [action, codes] of ACTION_KEYS) if (codes.includes(code)) return action;
  return 0;
}

const NAMES = Object.keys(KEYS) as KeyName[];

/** What the handset calls a key, or 0 if a canvas never hears it. A number that is no key is passed on as it is. */
export function handsetCode(key: number): number {
  const name = NAMES.find((one) => KEYS[one] === key) as KeyName;
  return currentSetup().handset.keys[name] ?? key;
}

/** The key that the handset gives a code to, or 0. A character is always its own key, even if a soft key sends it too. */
export function keyWithCode(code: number): number {
  if (code > 32) return code;
  const key = Object.values(KEYS).find((one) => handsetCode(one) === code);
  return key ?? (handsetCode(code) === code ? code : 0);
}
