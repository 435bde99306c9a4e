/** Shows how far a long job with many files has come, and lets the player stop it. */
import { element } from "../dom.ts";
import { goBack, showMenu } from "../menus/panel.ts";
import type { Pace } from "../pace.ts";

/** Drawing the page can take longer than adding a small game. */
const SHOW_MS = 200;

export class Progress {
  readonly #pace: Pace;
  readonly #text = element("span", {}, "Looking for games");
  readonly #bar: HTMLProgressElement;
  #nextShow = 0;
  #isOpen = true;
  #stopped = false;

  constructor(pace: Pace, title: string) {
    this.#pace = pace;
    this.#bar = element("progress", { "aria-label": title });
    const figure = element("p", {}, this.#text, this.#bar);
    const rows = [{ label: "Stop", run: () => goBack(pace) }];
    pace.overlay?.close();
    showMenu(
      pace,
      // No row has the focus, so that the key which began the job cannot stop it when it is pressed twice.
      () => ({ title, figure, rows, first: -1 }),
      () => {
        this.#stopped = this.#isOpen;
        this.#isOpen = false;
      },
    );
  }

  /** Whether the player has left before the end. */
  get stopped(): boolean {
    return this.#stopped;
  }

  show(done: number, total: number): void {
    if (performance.now() < this.#nextShow) return;
    this.#nextShow = performance.now() + SHOW_MS;
    this.#text.textContent = `${done} of ${total}`;
    this.#bar.value = done / total;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#pace.overlay?.close();
  }
}
