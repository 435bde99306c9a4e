/** The hash by which the library knows a file. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** The browser's own digest is absent over plain HTTP. */
export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}
