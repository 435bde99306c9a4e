/** Hands the player a file. */
import { element } from "../dom.ts";
import { notify } from "../notices.ts";

let lastUrl = "";

export function download(name: string, type: string, contents: Uint8Array | Blob): void {
  // There is no word of when a download has finished, so each address lives until the next is made.
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  const fileName = name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase();
  element("a", { href: lastUrl, download: fileName }).click();
  notify(`Saved ${fileName}`, { kind: "status" });
}
