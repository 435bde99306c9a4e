/** Connects the keyboard, pointers, gamepads and toolbar to the phone. */
import { byId } from "../dom.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Action } from "./controls.ts";
import { guardGestures } from "./gestures.ts";
import { listenToKeyPointers } from "./key-pointers.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToStylus } from "./stylus.ts";

export function listenToInput(shell: Shell): void {
  listenToKeyboard(shell);
  listenToKeyPointers(shell);
  listenToStylus(shell, guardGestures());
  const letGo = (): void => shell.keypad.releaseAll();
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
  const loadGamepads = (): unknown =>
    import("./gamepad.ts").then(({ listenToGamepads }) => listenToGamepads(shell), notifyError);
  addEventListener("gamepadconnected", loadGamepads, { once: true });
  for (const button of document.querySelectorAll<HTMLElement>("[data-action]"))
    button.onclick = () => shell.act(button.dataset.action as Action);

  // In another site's frame, the keyboard follows a click on a key only if it is asked to.
  addEventListener("pointerdown", () => focus());
  // A clicked button must not take the focus, or Enter would click it again and not fire.
  addEventListener("mousedown", (event) => {
    const target = event.target as Element;
    if (target.closest("button") && !byId("panel").contains(target)) event.preventDefault();
  });
  byId("phone").oncontextmenu = (event) => event.preventDefault();
}
