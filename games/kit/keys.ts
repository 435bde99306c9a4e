/** What the keys mean in every game. */
import { FullCanvas } from "candybar";

export const LEFT_SOFT = FullCanvas.KEY_SOFTKEY1;
export const RIGHT_SOFT = FullCanvas.KEY_SOFTKEY2;
export const STAR = FullCanvas.KEY_STAR;
export const POUND = FullCanvas.KEY_POUND;
export const CLEAR = -8;
export const FIRE = FullCanvas.KEY_SOFTKEY3;
/** Has a screen reader say what is round the cursor. */
export const LOOK = FullCanvas.KEY_SEND;

/** The digit on the keypad that the joystick's up, down, left and right stand for. */
const ARROW_DIGITS = [2, 8, 4, 6];

/** The digit on a key, or -1. */
export function digit(key: number): number {
  const value = key - FullCanvas.KEY_NUM0;
  return value >= 0 && value <= 9 ? value : -1;
}

export function isFire(key: number): boolean {
  return key === FIRE || digit(key) === 5;
}

/** The step that an arrow or a digit around the 5 makes, or null. */
export function direction(key: number): readonly [dx: number, dy: number] | null {
  const place = (ARROW_DIGITS[FullCanvas.KEY_UP_ARROW - key] ?? digit(key)) - 1;
  return place < 0 || place === 4 ? null : [(place % 3) - 1, Math.floor(place / 3) - 1];
}
