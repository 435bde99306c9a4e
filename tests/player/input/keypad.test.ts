import fc from "fast-check";
import { expect, test } from "vitest";
import { bindingsWith, DEFAULT_BINDINGS } from "../../../runtime/player/input/controls.ts";
import { codesFor } from "../../../runtime/player/input/key-names.ts";
import { Keypad } from "../../../runtime/player/input/keypad.ts";

function watchedKeypad() {
  const changes = [];
  return { changes, keypad: new Keypad((control, down) => changes.push(`${down ? "+" : "-"}${control}`)) };
}

test("a key that two fingers hold comes up when the second lets go", () => {
  const { keypad, changes } = watchedKeypad();
  keypad.press("keypad 1", "fire");
  keypad.press("keypad 2", "fire");
  keypad.release("keypad 1");
  expect(changes).toEqual(["+fire"]);
  keypad.release("keypad 2");
  expect(changes).toEqual(["+fire", "-fire"]);
});

test("a finger that slides releases one key before it presses the next", () => {
  const { keypad, changes } = watchedKeypad();
  for (const key of ["up", "up", "left"]) keypad.press("keypad 1", key);
  expect(changes).toEqual(["+up", "-up", "+left"]);
});

test("a thumb that rolls onto a diagonal and off it keeps the direction that it had", () => {
  const { keypad, changes } = watchedKeypad();
  for (const keys of [["up"], ["right", "up"], ["right"], []]) keypad.press("keypad 1", ...keys);
  expect(changes).toEqual(["+up", "+right", "-up", "-right"]);
});

test("whatever happens, each key goes down and up in turn, and ends up", () => {
  const step = fc.tuple(
    fc.constantFrom("keypad 1", "keypad 2", "keyboard Enter"),
    fc.constantFrom("up", "fire", "5", null),
  );
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const { keypad, changes } = watchedKeypad();
      for (const [holder, key] of steps) key ? keypad.press(holder, key) : keypad.release(holder);
      keypad.releaseAll();
      for (const key of ["up", "fire", "5"]) {
        const signs = changes.filter((change) => change.slice(1) === key).map((change) => change[0]);
        expect(signs.join("")).toMatch(/^(\+-)*$/);
      }
    }),
  );
});

test("the number pad is laid out like the phone's keys", () => {
  expect([7, 8, 9, 4, 5, 6, 1, 2, 3, 0].map((key) => DEFAULT_BINDINGS[`Numpad${key}`]).join("")).toBe("1234567890");
});

test("the player's key comes first for its control, and leaves the one it had", () => {
  const bindings = bindingsWith({ KeyW: "up" });
  expect([codesFor(bindings, "up"), codesFor(bindings, "soft2")]).toEqual([["KeyW", "ArrowUp"], ["F2"]]);
});
