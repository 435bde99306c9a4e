/** Where a browser keeps its link seats. The page's first load needs no more than this to know whether it has any. */

export const SEAT_PREFIX = "candybar-link ";

/** The keys of the seats that every tab can see. Storage may be forbidden, and then there are none. */
export function sharedSeatKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(SEAT_PREFIX));
  } catch {
    return [];
  }
}
