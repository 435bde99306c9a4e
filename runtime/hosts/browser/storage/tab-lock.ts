/** Gives one tab at a time the right to write a game's saves. */

/** After a reload, the page before may hold its lock for a moment more. */
const PATIENCE_MS = 500;

/**
 * Resolves to the function that releases the lock, or to `null` if another tab holds it. Where there are no Web Locks
 * (older browsers, plain HTTP) every tab gets it, and the stamp on the saves decides.
 */
export function lockTab(name: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    const locks = globalThis.navigator?.locks;
    const unguarded = (): void => resolve(() => {});
    if (!locks) return unguarded();
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    const request = (retry: boolean): void => {
      locks
        .request(name, { ifAvailable: true }, (lock) => {
          if (lock) return hold();
          if (retry) setTimeout(request, PATIENCE_MS, false);
          else resolve(null);
          return undefined;
        })
        .catch(unguarded);
    };
    request(true);
  });
}
