/** How the log's note of a refused connection ends. The page looks for it, so this file imports nothing. */
export const NO_NETWORK = "this phone has no network.";
