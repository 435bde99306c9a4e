/** Names keys and gestures as they are on the device in use, for help and hints. */
import type { InputDevice } from "candybar";
import { CLEAR, FIRE, LEFT_SOFT, LOOK, POUND, RIGHT_SOFT, STAR } from "./keys.ts";
import type { Page } from "./pages.ts";

/** A row of the help: what it does, its key (or the same words for any keys), and how a mouse and a finger do it. */
export type Control = readonly [action: string, key: number | string, mouse?: string, touch?: string];

/** On the phone's own keypad, on a keyboard and on a gamepad. */
const KEY_NAMES: Readonly<Record<number, readonly string[]>> = {
  [FIRE]: ["Fire, 5", "Enter, 5", "A"],
  [LEFT_SOFT]: ["Left soft key", "Q", "LB"],
  [RIGHT_SOFT]: ["Right soft key", "W", "B"],
  [STAR]: ["*", "E", "X"],
  [POUND]: ["#", "R", "Y"],
  [CLEAR]: ["Clear key", "Backspace", "RT"],
  [LOOK]: ["Green key", "C", ""],
};

export function isPointer(device: InputDevice): boolean {
  return device === "mouse" || device === "touch";
}

/** Whoever uses a mouse has a keyboard, and whoever uses a finger has the keypad on the screen. */
export function keyName(device: InputDevice, key: number): string {
  return KEY_NAMES[key][device === "gamepad" ? 2 : Number(device === "keyboard" || device === "mouse")];
}

/** The help on a game's controls, with those that every game has. A mouse or a finger gets its own page first. */
export function controlPages(device: InputDevice, controls: readonly Control[], note = ""): Page[] {
  const rows: Control[] = [
    ["Move", device === "gamepad" ? "Stick, pad" : "Arrows, 2 4 6 8"],
    ["Diagonal", device === "gamepad" ? "" : "1 3 7 9"],
    ...controls,
    ["Pause", LEFT_SOFT, "Click its label", "Tap its label"],
    ["Screen reader", LOOK],
  ];
  const table = (wayOf: (control: Control) => string | undefined): string =>
    rows.flatMap((row) => (wayOf(row) ? `${row[0]}\t${wayOf(row)}` : [])).join("\n");
  const keys: Page = ["KEYS", table(([, key]) => (typeof key === "string" ? key : keyName(device, key))) + note];
  if (!isPointer(device)) return [keys];
  return [[device.toUpperCase(), table((row) => row[device === "mouse" ? 2 : 3])], keys];
}
