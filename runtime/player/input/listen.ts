/** Connects the keyboard, pointers, gamepads and toolbar to the phone. */
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Action } from "./controls.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToPointers } from "./pointers.ts";

export function listenToInput(shell: Shell): void {
  listenToKeyboard(shell);
  const liftPointers = listenToPointers(shell);
  const letGo = (): void => {
    liftPointers();
    shell.keypad.releaseAll();
  };
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
  addEventListener("gamepadconnected", () => {
    import("./gamepad.ts").then(({ pollGamepads }) => pollGamepads(shell), notifyError);
  });
  for (const button of document.querySelectorAll<HTMLElement>("[data-action]"))
    button.onclick = () => shell.act(button.dataset.action as Action);
}
