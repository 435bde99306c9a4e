/** Messages for the player, above the phone. They never take the keys, and they need no timers. */
import { byId, element } from "./dom.ts";
import { messageOf } from "./failures.ts";

export interface NoticeOptions {
  /** A notice replaces the last one on its topic. */
  readonly topic?: string;
  /** A `status` fades, an `alert` goes once it has had time to be read, and a `warning` stays until withdrawn. */
  readonly kind?: "status" | "alert" | "warning";
  readonly action?: readonly [label: string, run: () => void];
}

/** The topic of all that goes wrong in a game, so that there is one such notice at a time. */
export const FAULT_TOPIC = "fault";

const READING_MS = 4000;
const LONGEST_TEXT = 400;

const shown = new Map<string, { box: HTMLElement; text: string; since: number }>();

export function notify(text: string, { topic = "", kind = "alert", action }: NoticeOptions = {}): void {
  if (kind === "warning" && shown.get(topic)?.text === text) return;
  withdraw(topic);
  const role = kind === "status" ? kind : "alert";
  const box = element("div", { class: kind, role }, element("p", {}, text.slice(0, LONGEST_TEXT)));
  const addButton = (label: string, face: string, run?: () => void): void => {
    box.appendChild(element("button", { "aria-label": label }, face)).onclick = () => {
      box.remove();
      run?.();
    };
  };
  if (action) addButton(action[0], ...action);
  addButton("Dismiss", "×");
  box.onanimationend = () => box.remove();
  shown.set(topic, { box, text, since: performance.now() });
  byId("notices").append(box);
}

export function withdraw(topic: string): void {
  shown.get(topic)?.box.remove();
  shown.delete(topic);
}

/** The player has carried on. Alerts that they had time to read go, and warnings shrink to a line. */
export function settleNotices(): void {
  for (const [topic, { box, since }] of shown) {
    if (performance.now() - since < READING_MS) continue;
    if (box.classList.contains("warning")) box.classList.add("read");
    else withdraw(topic);
  }
}

export function notifyError(error: unknown): void {
  notify(messageOf(error));
}
