/** Opens the browser's picker for something other than the page's own picker takes. */
import { element } from "../dom.ts";

/** Call it while a click or a key is being handled. `take` is not called if the player cancels. */
export function chooseFiles(attributes: Readonly<Record<string, string>>, take: (files: File[]) => unknown): void {
  const picker = element("input", { type: "file", hidden: "", ...attributes });
  picker.onchange = () => take([...(picker.files ?? [])]);
  // Safari reports no choice to a picker that is outside the page.
  for (const type of ["change", "cancel"]) picker.addEventListener(type, () => picker.remove());
  document.body.appendChild(picker).click();
}
