/**
 * A gesture belongs to the screen on which it began. A browser ends a touch by clicking whatever is under the finger by
 * then, and the second half of a double tap lands on whatever the first half opened. Neither is meant for that screen.
 */
import { byId } from "../dom.ts";

const DOUBLE_TAP = { ms: 300, pixels: 24 };

/** Returns a function that tells whether the pointer which went down last is meant for the screen that shows now. */
export function guardGestures(): () => boolean {
  const panel = byId("panel");
  /** The title of the page's menu, or none for the game. */
  const screenNow = (): unknown => panel.firstElementChild?.getAttribute("aria-label");
  let lifted: PointerEvent | undefined;
  let began: unknown;
  let beganBefore: unknown;

  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, true);
  listen("pointerup", (event) => {
    lifted = event;
  });
  listen("pointerdown", ({ pointerType, timeStamp, clientX, clientY }) => {
    const isSecondTap =
      pointerType !== "mouse" &&
      lifted &&
      timeStamp - lifted.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(clientX - lifted.clientX, clientY - lifted.clientY) < DOUBLE_TAP.pixels;
    beganBefore = began;
    if (!isSecondTap) began = screenNow();
  });
  for (const type of ["mousedown", "click"] as const) {
    listen(type, (event) => {
      // The browser counts a mouse's clicks itself, and a click from the keyboard has no count.
      const origin = event.detail > 1 ? beganBefore : began;
      if (!event.detail || !panel.contains(event.target as Node) || origin === screenNow()) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }
  return () => began === screenNow();
}
