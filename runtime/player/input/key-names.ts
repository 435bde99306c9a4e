/** The names of a keyboard's keys, as they are printed on them. */
import type { Bindings } from "./controls.ts";

/** By `KeyboardEvent.code`, and by what follows "Numpad" in one. */
const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backquote: "`",
  Minus: "−",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "<",
  IntlRo: "ろ",
  IntlYen: "¥",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  ContextMenu: "Menu",
  Add: "+",
  Subtract: "−",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
};

/** What is printed on a key of a US keyboard. */
export function keyCap(code: string): string {
  if (/^Numpad./.test(code)) return `Num ${keyCap(code.slice("Numpad".length))}`;
  return (
    KEY_CAPS[code] ??
    code
      .replace(/^(Key|Digit)/, "")
      .replace(/^Control/, "Ctrl")
      .replace(/^(.+)(Left|Right)$/, "$2 $1")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
  );
}

/** The keys that press a control, the player's own first. */
export function codesFor(bindings: Bindings, control: string): string[] {
  return Object.keys(bindings).filter((code) => bindings[code] === control);
}
