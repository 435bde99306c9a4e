/** Puts what was thrown into a player's words. */
import { DOWNLOAD_FAILURE } from "../hosts/browser/assets.ts";

/** How browsers word an `import()` that failed. Chromium does not try it again until the page is reloaded. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script/;

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return FAILED_IMPORT.test(message) ? `Part of the page ${DOWNLOAD_FAILURE}` : message;
}

/** Whether the connection is to blame, and so neither a game nor its state. */
export function isDownloadFailure(error: unknown): boolean {
  return messageOf(error).endsWith(DOWNLOAD_FAILURE);
}
