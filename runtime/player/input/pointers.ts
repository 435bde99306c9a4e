/** Plays the phone with a mouse or any number of fingers, on its keys and on its screen. */
import type { PointerAction } from "../../kernel/host.ts";
import { byId } from "../dom.ts";
import type { Shell } from "../shell.ts";
import type { Control } from "./controls.ts";

const KEY_BUZZ_MS = 8;
const SECONDARY_BUTTON = 2;

function keyAt(target: EventTarget | null): HTMLElement | null | undefined {
  return (target as Element | null)?.closest?.<HTMLElement>("[data-key]");
}

type Needs = Pick<Shell, "keypad" | "haptics" | "launcher" | "screen">;

/** Returns a function that lets go of everything. */
export function listenToPointers({ keypad, haptics, launcher, screen }: Needs): () => void {
  const { canvas } = screen;
  /** For each pointer that went down on a key, the keys that it may slide over. */
  const reach = new Map<number, Element>();
  /** The last event of the one pointer that is down on the screen. */
  let stylus: PointerEvent | null = null;

  const point = (action: PointerAction, { clientX, clientY }: PointerEvent): void => {
    const box = canvas.getBoundingClientRect();
    const place = (share: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    const x = place((clientX - box.left) / box.width, canvas.width);
    launcher.send({ type: "pointer", action, x, y: place((clientY - box.top) / box.height, canvas.height) });
  };
  const liftStylus = (): void => {
    if (stylus) point("release", stylus);
    stylus = null;
  };

  addEventListener("pointerdown", (event) => {
    // In another site's frame, the keyboard follows a click on a key only if it is asked to.
    focus();
    const key = keyAt(event.target);
    if (event.target === canvas) {
      if (event.button === SECONDARY_BUTTON) point("secondary", event);
      if (event.button !== 0 || stylus) return;
      stylus = event;
      point("press", event);
    } else if (key && event.button === 0) {
      reach.set(event.pointerId, key.closest("#stick,#digits") ?? key);
      keypad.press(event.pointerId, key.dataset.key as Control);
      if (event.pointerType === "touch") haptics.vibrate(KEY_BUZZ_MS);
    }
  });

  addEventListener("pointermove", (event) => {
    const { pointerId } = event;
    const keys = reach.get(pointerId);
    if (event.pointerType === "mouse" && !event.buttons && (keys || stylus?.pointerId === pointerId)) {
      // The button came up somewhere that the page could not see.
      lift(event);
    } else if (keys) {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const key = keyAt(under);
      if (!keys.contains(under)) keypad.release(pointerId);
      else if (key && key !== keys) keypad.press(pointerId, key.dataset.key as Control);
    } else if (stylus?.pointerId === pointerId) {
      stylus = event;
      point("drag", event);
    } else if (event.target === canvas && !stylus) {
      point("move", event);
    }
  });

  function lift({ pointerId }: PointerEvent): void {
    reach.delete(pointerId);
    keypad.release(pointerId);
    if (stylus?.pointerId === pointerId) liftStylus();
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // Screen readers and the Enter key click a key without a pointer.
  addEventListener("click", (event) => {
    const key = keyAt(event.target);
    if (!key || event.detail || (event as PointerEvent).pointerType) return;
    keypad.press("click", key.dataset.key as Control);
    keypad.release("click");
  });
  // A clicked button must not take the focus, or Enter would click it again and not fire.
  addEventListener("mousedown", (event) => {
    if ((event.target as Element).closest("button") && !byId("panel").contains(event.target as Node))
      event.preventDefault();
  });
  byId("phone").oncontextmenu = (event) => event.preventDefault();

  return () => {
    reach.clear();
    liftStylus();
  };
}
