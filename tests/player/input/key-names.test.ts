import { expect, test } from "vitest";
import { keyCap } from "../../../runtime/player/input/key-names.ts";

test.each([
  ["KeyA", "A"],
  ["Digit7", "7"],
  ["ShiftLeft", "Left Shift"],
  ["Slash", "/"],
  ["BracketRight", "]"],
  ["ArrowLeft", "←"],
  ["PageDown", "Page Down"],
  ["CapsLock", "Caps Lock"],
  ["Numpad8", "Num 8"],
  ["NumpadMultiply", "Num *"],
  ["NumpadEnter", "Num Enter"],
  ["F1", "F1"],
])("%s is shown as %s", (code, cap) => {
  expect(keyCap(code)).toBe(cap);
});
