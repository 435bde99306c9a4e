/** What the player can press, and which keys of a keyboard press it. */
import type { KeyName } from "../../kernel/keys.ts";

/** Controls of the page itself, which a game never sees. */
export type Action = "menu" | "pause" | "mute" | "slower" | "faster" | "screenshot" | "fullscreen" | "add";

/** Controls of a .jar's save states. Rewinding lasts for as long as its control is held. */
export const STATE_CONTROLS = ["quicksave", "quickload", "rewind"] as const;
export type StateControl = (typeof STATE_CONTROLS)[number];

export type Control = KeyName | Action | StateControl;

/** From a `KeyboardEvent.code` to a control. The legend shows a control's first key. */
export type Bindings = Readonly<Record<string, string>>;

/** A number pad is bound by position, so that its 8 moves up as the phone's 2 does. */
const NUMBER_PAD = "0789456123";

export const DEFAULT_BINDINGS: Bindings = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "fire",
  Space: "fire",
  NumpadEnter: "fire",
  KeyQ: "soft1",
  F1: "soft1",
  KeyW: "soft2",
  F2: "soft2",
  KeyE: "star",
  NumpadMultiply: "star",
  KeyR: "pound",
  NumpadDivide: "pound",
  Backspace: "clear",
  KeyC: "send",
  Escape: "end",
  End: "end",
  KeyO: "menu",
  KeyP: "pause",
  KeyM: "mute",
  Minus: "slower",
  Equal: "faster",
  KeyX: "screenshot",
  KeyF: "fullscreen",
  KeyS: "quicksave",
  KeyL: "quickload",
  KeyZ: "rewind",
  ...Object.fromEntries(
    [...NUMBER_PAD].flatMap((key, digit) => [
      [`Digit${digit}`, `${digit}`],
      [`Numpad${digit}`, key],
    ]),
  ),
};

/** Keys known by `KeyboardEvent.key`: a keypad phone's, which have no code, and two that differ between keyboards. */
export const NAMED_KEYS: Readonly<Record<string, Control>> = {
  SoftLeft: "soft1",
  SoftRight: "soft2",
  Call: "menu",
  EndCall: "end",
  GoBack: "end",
  "*": "star",
  "#": "pound",
};

/** A game's key layout: keys of the handset that it receives as other keys. */
export const KEY_LAYOUTS: Readonly<Record<string, Partial<Record<KeyName, KeyName>>>> = {
  digits: { up: "2", down: "8", left: "4", right: "6", fire: "5" },
  joystick: { 2: "up", 8: "down", 4: "left", 6: "right", 5: "fire" },
  swapped: { soft1: "soft2", soft2: "soft1" },
};

/** The defaults with the player's changes, whose keys come first. */
export function bindingsWith(changes: Bindings): Bindings {
  return { ...changes, ...DEFAULT_BINDINGS, ...changes };
}
