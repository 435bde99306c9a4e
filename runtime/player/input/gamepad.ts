/** Plays the phone with gamepads. Browsers report their buttons only when asked, so this polls while one is connected. */

import type { Shell } from "../shell.ts";
import { hasStates } from "../states/serve.ts";
import type { Control } from "./controls.ts";
import { BUTTONS, PadReader } from "./pad-reader.ts";

type Needs = Pick<Shell, "keypad" | "haptics" | "launcher" | "pace" | "preferences">;

/** In a .jar the right trigger rewinds, except where there is text to clear. */
const JAR_BUTTONS = BUTTONS.map((control) => (control === "clear" ? "rewind" : control));

/** Gamepads are read in every frame for this long after a button was down, and after the picture moved. */
const ALERT_MS = { button: 1000, picture: 250 };
/** Otherwise they are read this often, which is still within the shortest press of a thumb. */
const IDLE_POLL_MS = 70;
/** Browsers refuse a longer effect. */
const LONGEST_RUMBLE_MS = 5000;

function connected(): Gamepad[] {
  return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
}

function rumble(ms: number): void {
  const effect = { duration: Math.min(ms, LONGEST_RUMBLE_MS), strongMagnitude: 1, weakMagnitude: 1 };
  for (const pad of connected()) pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
}

/** Call once, when the first gamepad appears. Polling stops while the page is hidden or no gamepad is left. */
export function listenToGamepads({ keypad, haptics, launcher, pace, preferences }: Needs): void {
  const readers = new Map<string, PadReader>();
  let before: Control[] = [];
  let alertUntil = 0;
  let polling = false;

  const stayAlert = (ms: number): void => {
    alertUntil = Math.max(alertUntil, performance.now() + ms);
  };
  const read = (pad: Gamepad): Control[] => {
    const name = `${pad.index} ${pad.id}`;
    const reader = readers.get(name) ?? new PadReader();
    readers.set(name, reader);
    const { run } = launcher;
    const rewinds = run && hasStates(run.game) && !run.typing && !pace.overlay;
    return reader.held(pad, rewinds ? JAR_BUTTONS : BUTTONS, preferences.settings.diagonals && !pace.overlay);
  };
  const poll = (): void => {
    const pads = document.hidden ? [] : connected();
    const now = pads.flatMap(read);
    if (now.length > 0) stayAlert(ALERT_MS.button);
    // Only changes count, so a button that is still down when a game starts is not pressed again.
    for (const control of before) if (!now.includes(control)) keypad.release(`gamepad ${control}`);
    for (const control of now) if (!before.includes(control)) keypad.press(`gamepad ${control}`, control);
    before = now;
    polling = pads.length > 0;
    if (!polling) return;
    if (performance.now() < alertUntil) requestAnimationFrame(poll);
    else setTimeout(poll, IDLE_POLL_MS);
  };
  const wake = (): void => {
    if (!polling) poll();
  };

  haptics.useGamepads(rumble);
  launcher.watch({ frame: () => stayAlert(ALERT_MS.picture) });
  addEventListener("gamepadconnected", wake);
  document.addEventListener("visibilitychange", wake);
  poll();
}
