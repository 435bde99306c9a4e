/** What a screen reader hears: the strings on the phone's screen, and whatever a game announces. */
import { byId, element } from "../dom.ts";

/** Announcements that come close together must all be there when the reader looks. */
const KEPT = 4;
/** An announcement waits until the picture that goes with it is on the screen, since its layout would hold that up. */
const ANNOUNCE_AFTER_MS = 50;
const LONGEST_ANNOUNCEMENT = 1000;

const wordsOf = (text: string | null): string | undefined => text?.replace(/\d+/g, "");

export class LiveText {
  readonly #mirror = byId("mirror");
  readonly #log = byId("announcements");
  #waiting: string[] = [];
  #announces = false;

  reset(): void {
    this.#waiting = [];
    this.#announces = false;
    this.#mirror.textContent = "";
    this.#log.textContent = "";
  }

  /** A game that announces says what matters itself, so its clocks and counters change without being read out. */
  mirror(lines: readonly string[]): void {
    const [before, now] = [this.#mirror.textContent, lines.join("\n")];
    if (before === now) return;
    const quiet = this.#announces && wordsOf(before) === wordsOf(now);
    this.#mirror.setAttribute("aria-live", quiet ? "off" : "polite");
    this.#mirror.textContent = now;
  }

  /** Each is a new element, so that the same words are said again. */
  announce(text: string): void {
    this.#announces = true;
    if (this.#waiting.push(`${text}`.slice(0, LONGEST_ANNOUNCEMENT)) > 1) return;
    setTimeout(() => {
      for (const line of this.#waiting.splice(0).slice(-KEPT)) this.#log.append(element("p", {}, line));
      while (this.#log.childElementCount > KEPT) this.#log.firstChild?.remove();
    }, ANNOUNCE_AFTER_MS);
  }
}
