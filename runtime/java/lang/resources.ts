/** The files in a game's archive, as streams. */

import { signed } from "../../formats/bytes.ts";
import { Phone } from "../../kernel/phone.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { ByteArrayInputStream } from "../io/byte-array-input-stream.ts";
import type { InputStream } from "../io/input-stream.ts";
import { notNull } from "./check.ts";

/**
 * Java's `getClass().getResourceAsStream(name)`: a file of the game, such as "/levels/1.bin", or null if there is none.
 * One `read` fills a buffer, and `available` is the number of bytes left.
 */
export function getResourceAsStream(name: string): InputStream | null {
  const bytes = Phone.current.bundle.resource(notNull(name, "name"));
  work.done += (bytes?.length ?? 0) * SLOW_STEP;
  return bytes && new ByteArrayInputStream(signed(bytes));
}
