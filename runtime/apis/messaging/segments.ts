/** How many of GSM's short messages a payload takes. */

const SEGMENT_BYTES = 140;
/** A segment's header has its length, and then an item for the ports, for its place in the message, or for both. */
const HEADER_ITEM_BYTES = 6;

/** GSM's alphabet of seven bits, and the characters that take an escape before them. */
const PLAIN = /[\n\r -Z_a-z£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]/g;
const ESCAPED = /[\f^{}\\[~\]|€]/g;

export function countSegments(payload: string | Int8Array, hasPort: boolean): number {
  const [units, bits] = typeof payload === "string" ? measure(payload) : [payload.length, 8];
  const room = (items: number): number =>
    Math.floor(((SEGMENT_BYTES - (items && 1 + items * HEADER_ITEM_BYTES)) * 8) / bits);
  return units <= room(Number(hasPort)) ? 1 : Math.ceil(units / room(Number(hasPort) + 1));
}

/** One character outside the alphabet puts the whole text into UCS-2. */
function measure(text: string): [units: number, bits: number] {
  const others = text.replace(PLAIN, "");
  return others.replace(ESCAPED, "") === "" ? [text.length + others.length, 7] : [text.length, 16];
}
