/** Passes a mouse or a finger on the screen to the game: one pointer at a time, and the wheel. */
import type { PointerAction } from "../../kernel/host.ts";
import type { Shell } from "../shell.ts";

const SECONDARY_BUTTON = 2;
/** How far a finger may drift either way and still make a long press, in CSS pixels. */
const FINGER_DRIFT = 12;
/** One notch of a wheel, in each of the units that a `WheelEvent` may count in: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** `isMeant` tells whether a pointer that has just gone down is meant for the game. */
export function listenToStylus(shell: Pick<Shell, "keypad" | "launcher" | "screen">, isMeant: () => boolean): void {
  const { keypad, launcher } = shell;
  const { canvas } = shell.screen;
  /** The last event of the one pointer that is down on the screen. */
  let stylus: PointerEvent | null = null;
  /** The parts of a notch that a touchpad has scrolled so far. */
  let turned = [0, 0];

  const point = (action: PointerAction, { clientX, clientY, pointerType }: PointerEvent): void => {
    const box = canvas.getBoundingClientRect();
    const scale = box.width / canvas.width;
    const place = (offset: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset / scale)));
    launcher.send({
      type: "pointer",
      action,
      x: place(clientX - box.left, canvas.width),
      y: place(clientY - box.top, canvas.height),
      device: pointerType === "mouse" ? "mouse" : "touch",
      ...(action === "press" && { slop: Math.ceil(FINGER_DRIFT / scale) }),
    });
  };
  const end = (action: "release" | "cancel", pointerId = stylus?.pointerId): void => {
    if (!stylus || stylus.pointerId !== pointerId) return;
    point(action, stylus);
    stylus = null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === SECONDARY_BUTTON) point("secondary", event);
    if (event.button !== 0 || stylus || !isMeant()) return;
    stylus = event;
    point("press", event);
  });
  addEventListener("pointermove", (event) => {
    if (stylus?.pointerId !== event.pointerId) {
      if (event.target === canvas && !stylus && !event.buttons) point("move", event);
    } else if (event.pointerType === "mouse" && !event.buttons) {
      // The button came up somewhere that the page could not see.
      end("cancel");
    } else {
      stylus = event;
      point("drag", event);
    }
  });
  addEventListener("pointerup", ({ pointerId }) => end("release", pointerId));
  addEventListener("pointercancel", ({ pointerId }) => end("cancel", pointerId));
  keypad.onReleaseAll(() => end("cancel"));

  canvas.addEventListener("wheel", (event) => {
    // With Ctrl, and from a pinch, it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const notch = NOTCH[event.deltaMode];
    turned = [turned[0] + event.deltaX / notch, turned[1] + event.deltaY / notch];
    const [x, y] = turned.map((notches) => Math.trunc(notches + Math.sign(notches) / 2) || 0);
    if (!x && !y) return;
    turned = [0, 0];
    launcher.send({ type: "pointer", action: "wheel", x, y, device: "mouse" });
  });
}
