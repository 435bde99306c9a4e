/** Choices of the compiler that change its code and never a run. A test changes them, to show that no state depends on them. */
export const tuning = {
  /** A longer expression goes into a temporary, so that none nests deeply. */
  maxExpression: 240,
  /** Deeper nesting of blocks would overflow a JavaScript parser's stack. */
  maxNesting: 250,
};
