/** Hands the player a file. */
import { element } from "../dom.ts";
import { notify } from "../notices.ts";

let lastUrl = "";

/** `name` may be any text, such as a game's title. A plain file name is made of it. */
export function download(name: string, type: string, contents: Uint8Array | Blob): void {
  downloadAs(name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase(), type, contents);
}

export function downloadAs(fileName: string, type: string, contents: Uint8Array | Blob): void {
  // There is no word of when a download has finished, so each address lives until the next is made.
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  element("a", { href: lastUrl, download: fileName }).click();
  notify(`Saved ${fileName}`, { kind: "status" });
}
