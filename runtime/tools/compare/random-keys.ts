/** A key script that gets through menus and plays, the same for the same seed. */

/** The joystick and its press come most often, since they lead into a game and move in it. */
const KEY_POOL = "fire fire fire fire 5 5 soft1 soft1 up down left right up down left right 2 4 6 8".split(" ");
const RARE_KEYS = "0 1 3 7 9 star pound".split(" ");
/** The right soft key often ends a game, so it waits for the last part of the script. */
const LATE_KEY = "soft2";
const LATE_SHARE = 0.75;
/** Time for a logo to pass. */
const START_MS = 1000;

export function randomKeys(seed: number, count: number): string {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor((((state ^ (state >>> 15)) >>> 0) / 2 ** 32) * limit);
  };
  const strokes = Array.from({ length: count }, (_, index) => {
    const rare = index >= count * LATE_SHARE ? [...RARE_KEYS, LATE_KEY, LATE_KEY] : RARE_KEYS;
    const pool = below(8) === 0 ? rare : KEY_POOL;
    const key = pool[below(pool.length)];
    const stroke = below(4) === 0 ? `hold:${key} wait:${100 + below(8) * 50} release:${key} wait:50` : key;
    return below(2) === 0 ? `${stroke} wait:${50 + below(6) * 50}` : stroke;
  });
  return [`wait:${START_MS}`, ...strokes].join(" ");
}
