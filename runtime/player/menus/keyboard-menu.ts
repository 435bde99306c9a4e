/** Lists the keyboard's bindings, and lets the player choose another key for any control. */
import { bindingsWith, type Control } from "../input/controls.ts";
import { codesFor, keyCap } from "../input/key-names.ts";
import { codeOf } from "../input/keyboard.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { goBack, type Page, showMenu } from "./panel.ts";

const CONTROLS: readonly (readonly [Control, string])[] = [
  ["up", "Up"],
  ["down", "Down"],
  ["left", "Left"],
  ["right", "Right"],
  ["fire", "Fire"],
  ["soft1", "Left soft key"],
  ["soft2", "Right soft key"],
  ...[..."1234567890"].map((digit) => [digit as Control, `Key ${digit}`] as const),
  ["star", "Key *"],
  ["pound", "Key #"],
  ["clear", "Clear"],
  ["send", "Send"],
  ["end", "End"],
  ["menu", "Settings"],
  ["pause", "Pause"],
  ["mute", "Mute"],
  ["slower", "Slower"],
  ["faster", "Faster"],
  ["screenshot", "Screenshot"],
  ["fullscreen", "Full screen"],
  ["quicksave", "Quick save"],
  ["quickload", "Quick load"],
  ["rewind", "Rewind"],
];

/** Tab must go on reaching everything, and a key that is pressed with one of the others belongs to the browser. */
const UNBINDABLE: Readonly<Record<string, string>> = {
  Tab: "Tab moves between the page's controls",
  Control: "Ctrl belongs to the browser's shortcuts",
  Alt: "Alt belongs to the browser's shortcuts",
  AltGraph: "AltGr types other keys' symbols",
  Meta: "That key belongs to the system's shortcuts",
  OS: "That key belongs to the system's shortcuts",
};

type Needs = Pick<Shell, "pace" | "preferences">;

export function keyboardMenu(needs: Needs): Page {
  const { preferences } = needs;
  const bindings = bindingsWith(preferences.settings.keyboard);
  const rows = CONTROLS.map(([control, label]) => ({
    label,
    value: codesFor(bindings, control).slice(0, 2).map(keyCap).join(", ") || "none",
    run: () => capture(needs, control, label),
  }));
  return {
    title: "Keyboard",
    rows: [...rows, { label: "Reset all", run: () => preferences.change({ keyboard: {} }) }],
  };
}

/** The new key joins the control's default keys, in place of any that the player chose for it before. */
function capture({ pace, preferences }: Needs, control: Control, label: string): void {
  const listen = (event: KeyboardEvent): void => {
    const reason = UNBINDABLE[event.key];
    if (reason) notify(`${reason}, so it cannot be used. Choose another key.`, { kind: "status" });
    if (reason || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    if (event.key !== "Escape") {
      const code = codeOf(event);
      const displaced = CONTROLS.find(([other]) => other === bindingsWith(preferences.settings.keyboard)[code]);
      const others = Object.entries(preferences.settings.keyboard).filter(([, bound]) => bound !== control);
      preferences.change({ keyboard: { ...Object.fromEntries(others), [code]: control } });
      if (displaced && displaced[0] !== control)
        notify(`${keyCap(code)} no longer works "${displaced[1]}".`, { kind: "status" });
    }
    goBack(pace);
  };
  addEventListener("keydown", listen, true);
  const rows = [{ label: "Cancel", value: "Esc", run: () => goBack(pace) }];
  showMenu(
    pace,
    () => ({ title: label, text: "Press the key that you want for this.", rows }),
    () => removeEventListener("keydown", listen, true),
  );
}
