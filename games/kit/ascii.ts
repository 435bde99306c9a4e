/** Saves and link messages are ASCII text. */

export function toBytes(text: string): Int8Array {
  return Int8Array.from([...text], (letter) => letter.charCodeAt(0));
}

export function toText(bytes: Int8Array | null): string {
  return Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join("");
}
