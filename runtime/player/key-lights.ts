/** Shows which of the handset's keys are down. */

/** How long a key waits for the game's answer before it lights alone. */
const PATIENCE_MS = 30;

/**
 * A key lights together with the frame that it causes. Lighting it at once would make the browser render twice, and on a
 * slow device the first pass holds that frame up by 15 ms.
 */
export class KeyLights {
  readonly #waiting = new Set<Element>();

  set(control: string, down: boolean): void {
    const key = document.querySelector(`[data-key="${control}"]`);
    if (!key) return;
    if (down) {
      this.#waiting.add(key);
      setTimeout(() => this.flush(), PATIENCE_MS);
    } else {
      this.#waiting.delete(key);
      key.classList.remove("down");
    }
  }

  flush(): void {
    for (const key of this.#waiting) key.classList.add("down");
    this.#waiting.clear();
  }
}
