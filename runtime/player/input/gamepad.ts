/** Plays the phone with gamepads. Browsers report their buttons only when asked, so this polls while one is connected. */
import type { Shell } from "../shell.ts";
import type { Control } from "./controls.ts";

/** The standard mapping: A, B, X, Y, the bumpers, the triggers, Select, Start and the two sticks' clicks. */
const BUTTONS: readonly Control[] = [
  "fire",
  "soft2",
  "star",
  "pound",
  "soft1",
  "soft2",
  "0",
  "clear",
  "end",
  "menu",
  "7",
  "9",
];
const PAD = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.5;

/** The controls that a gamepad is holding. With `diagonals`, a diagonal is 1, 3, 7 or 9 and not two arrows. */
export function heldControls({ buttons, axes }: Pick<Gamepad, "buttons" | "axes">, diagonals: boolean): Control[] {
  const pressed = (button: number): boolean => buttons[button]?.pressed ?? false;
  const lean = (axis: number, less: number, more: number): number =>
    Number(pressed(more) || axes[axis] > DEAD_ZONE) - Number(pressed(less) || axes[axis] < -DEAD_ZONE);
  const x = lean(0, PAD.left, PAD.right);
  const y = lean(1, PAD.up, PAD.down);
  const held = BUTTONS.filter((_, button) => pressed(button));
  if (diagonals && x && y) return [...held, y < 0 ? (x < 0 ? "1" : "3") : x < 0 ? "7" : "9"];
  if (x) held.push(x < 0 ? "left" : "right");
  if (y) held.push(y < 0 ? "up" : "down");
  return held;
}

function connected(): Gamepad[] {
  return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
}

type Needs = Pick<Shell, "keypad" | "haptics" | "pace" | "preferences">;

let polling = false;

/** Polls until the last gamepad has gone. */
export function pollGamepads({ keypad, haptics, pace, preferences }: Needs): void {
  if (polling) return;
  polling = true;
  haptics.useGamepads((duration) => {
    const effect = { duration, strongMagnitude: 1, weakMagnitude: 1 };
    for (const pad of connected()) pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
  });
  let before: Control[] = [];
  const poll = (): void => {
    const pads = connected();
    const now = pads.flatMap((pad) => heldControls(pad, preferences.settings.diagonals && !pace.overlay));
    // Only changes count, so a button that is still down when a game starts is not pressed again.
    for (const control of before) if (!now.includes(control)) keypad.release(`pad ${control}`);
    for (const control of now) if (!before.includes(control)) keypad.press(`pad ${control}`, control);
    before = now;
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  poll();
}
