/** Rewrites the legend beside the phone when the keys are not the defaults that index.html shows. */
import { element } from "../dom.ts";
import type { Bindings } from "../input/controls.ts";
import { codesFor, keyCap } from "../input/key-names.ts";

export function showLegend(bindings: Bindings): void {
  for (const row of document.querySelectorAll<HTMLElement>("[data-legend]")) {
    const codes = (row.dataset.legend ?? "").split(" ").flatMap((control) => codesFor(bindings, control).slice(0, 1));
    row.textContent = "";
    row.append(...codes.map((code) => element("kbd", {}, keyCap(code))));
  }
}
