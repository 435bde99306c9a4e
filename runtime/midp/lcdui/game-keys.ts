/** The game action of each key on a Series 60 keypad. */
import { KEYS } from "../../kernel/keys.ts";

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
