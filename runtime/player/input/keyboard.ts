/** Plays the phone from a keyboard, or from a keypad phone's own keys. */
import type { GameRun } from "../game-run.ts";
import type { Shell } from "../shell.ts";
import { type Control, DEFAULT_BINDINGS, NAMED_KEYS } from "./controls.ts";
import type { Holder } from "./keypad.ts";

/** Some phones and on-screen keyboards leave `code` empty. */
export function codeOf({ code, key }: KeyboardEvent): string {
  return code && code !== "Unidentified" ? code : /^\d$/.test(key) ? `Digit${key}` : key;
}

type Needs = Pick<Shell, "keypad" | "launcher" | "pace" | "preferences" | "screen">;

export function listenToKeyboard({ keypad, launcher, pace, preferences, screen }: Needs): void {
  const holderOf = (event: KeyboardEvent): Holder => `${screen.onKeypadPhone ? "keypad" : "keyboard"} ${codeOf(event)}`;
  /** The game in which digits are being entered, if there is one. */
  let dialling: GameRun | undefined;
  launcher.watch({
    device(request, run): void {
      if (request.type === "digits") dialling = request.active ? run : undefined;
    },
  });

  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) keypad.releaseAll();
    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) return;
    // A focused button or text field keeps the keys that work it.
    if (target.matches?.("button") && (key === "Enter" || key === " ") && !event.repeat) return;
    if (target.matches?.("[type=text]") && !/^(Soft|Escape|Enter|ArrowUp|ArrowDown)/.test(key)) return;

    const { onKeypadPhone } = screen;
    const typing = launcher.run?.typing && !pace.overlay;
    // A keypad phone's digits go on to the game as keys, for multi-tap.
    if (typing && [...key].length === 1 && !(onKeypadPhone && /[\d*#]/.test(key))) {
      event.preventDefault();
      launcher.send({ type: "text", text: key });
      return;
    }

    const code = codeOf(event);
    const { keyboard } = preferences.settings;
    let control = (keyboard[code] ?? NAMED_KEYS[key] ?? DEFAULT_BINDINGS[code]) as Control | "" | undefined;
    // For play a number pad is laid out like the phone's keys, but a number is entered with the digits written on it.
    if (dialling === launcher.run && !pace.overlay && /^Numpad\d/.test(code)) control = code.slice(-1) as Control;
    if (onKeypadPhone && control === "clear" && !typing) {
      // KaiOS calls its red key Backspace. From the menu of games it leaves the app.
      if (launcher.atHome && !pace.overlay) return;
      control = "end";
    }
    if (!control) return;
    event.preventDefault();
    // Whoever moves the joystick has left the button that they tabbed to, and means Enter as fire.
    if (key.startsWith("Arrow") && !pace.overlay) target.blur?.();
    // The phone makes its own repeats for games.
    if (!event.repeat) keypad.press(holderOf(event), control);
    else if (key.startsWith("Arrow")) pace.overlay?.press(control);
  });

  addEventListener("keyup", (event) => keypad.release(holderOf(event)));

  addEventListener("paste", (event) => {
    const text = (event as ClipboardEvent).clipboardData?.getData("text");
    if (text && launcher.run?.typing && !pace.overlay) launcher.send({ type: "text", text });
  });
}
