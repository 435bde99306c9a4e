/** Fills in the legend beside the phone with the keys that are bound now. */
import { element } from "./dom.ts";
import { type Bindings, codesFor, keyCap } from "./input/controls.ts";

export function showLegend(bindings: Bindings): void {
  for (const row of document.querySelectorAll<HTMLElement>("[data-legend]")) {
    const codes = (row.dataset.legend ?? "").split(" ").flatMap((control) => codesFor(bindings, control).slice(0, 1));
    row.textContent = "";
    row.append(...codes.map((code) => element("kbd", {}, keyCap(code))));
  }
}
