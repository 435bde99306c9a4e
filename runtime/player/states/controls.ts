/** The rewind key on the handset and the states' lines in the legend, which show while a .jar is in play. */
import { byId, element } from "../dom.ts";
import { bindingsWith } from "../input/controls.ts";
import { showLegend } from "../menus/legend.ts";
import type { Shell } from "../shell.ts";
import styles from "../styles/states.css?inline";

const LEGEND = { "Save, load": "quicksave quickload", Rewind: "rewind" };

const key = element("button", { "data-key": "rewind", "aria-label": "Rewind, while held" });
const legend = Object.entries(LEGEND).flatMap(([label, controls]) => [
  element("dt", {}, label),
  element("dd", { "data-legend": controls }),
]);
document.head.append(element("style", {}, styles));

export function showStateControls({ preferences }: Pick<Shell, "preferences">, shown: boolean): void {
  byId("phone").classList.toggle("rewinds", shown);
  for (const part of [key, ...legend]) part.remove();
  if (!shown) return;
  byId("stick").before(key);
  document.querySelector("aside dl")?.append(...legend);
  showLegend(bindingsWith(preferences.settings.keyboard));
}
