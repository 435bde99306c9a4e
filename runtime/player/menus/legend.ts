/** Names keys, and rewrites the legend beside the phone when they are not the defaults that index.html shows. */
import { element } from "../dom.ts";
import type { Bindings } from "../input/controls.ts";

export function codesFor(bindings: Bindings, control: string): string[] {
  return Object.keys(bindings).filter((code) => bindings[code] === control);
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Minus: "−",
  Equal: "=",
};

/** What is printed on a key. */
export function keyCap(code: string): string {
  return KEY_CAPS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

export function showLegend(bindings: Bindings): void {
  for (const row of document.querySelectorAll<HTMLElement>("[data-legend]")) {
    const codes = (row.dataset.legend ?? "").split(" ").flatMap((control) => codesFor(bindings, control).slice(0, 1));
    row.textContent = "";
    row.append(...codes.map((code) => element("kbd", {}, keyCap(code))));
  }
}
