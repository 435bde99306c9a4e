/** Applies the settings that the page's first load leaves out. Loading this chunk brings the LCD look's styles. */
import type { Settings } from "../../hosts/browser/storage/settings.ts";
import { bindingsWith } from "../input/controls.ts";
import { showLegend } from "./legend.ts";

export function applySettings({ keyboard }: Settings): void {
  showLegend(bindingsWith(keyboard));
}
