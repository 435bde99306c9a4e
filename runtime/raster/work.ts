/** Counts the work of drawing, so that the JVM can charge for it: one call may cost as much as thousands of bytecodes. */

/** In pixels, or in bytes where the API adds the files and records that it handles. Whoever reads it clears it first. */
export const work = { done: 0 };

/** What one pixel, byte or character counts for when it is computed rather than copied. */
export const SLOW_STEP = 8;
