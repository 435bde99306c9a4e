/** What the phone lacks, in a player's words. The page reads this too, so it imports no code. */

export { NO_NETWORK } from "../midp/io/no-network.ts";

/** Optional APIs that games of the time used, by the start of their classes' names. */
const OPTIONAL_APIS: readonly (readonly [RegExp, string])[] = [
  [/^(javax\.microedition\.khronos|java\.nio)\./, "3D graphics (OpenGL ES, JSR 239)"],
  [/^javax\.obex\./, "file exchange (OBEX)"],
  [/^javax\.wireless\./, "multimedia messages (JSR 205)"],
  [/^javax\.microedition\.pim\./, "contacts and calendar (JSR 75)"],
  [/^javax\.microedition\.location\./, "location (JSR 179)"],
  [/^javax\.microedition\.sensor\./, "sensors (JSR 256)"],
  [/^javax\.microedition\.(media|amms)\./, "the full media API (JSR 135)"],
  [
    /^(mmpp|com\.(siemens|samsung|motorola|sonyericsson|vodafone|jblend|nttdocomo|sprintpcs))\./,
    "another maker's own API",
  ],
];

/** The optional API that a class or a member belongs to, in a player's words. Null if it is not a known one. */
export function optionalApiOf(dottedName: string): string | null {
  return OPTIONAL_APIS.find(([pattern]) => pattern.test(dottedName))?.[1] ?? null;
}
