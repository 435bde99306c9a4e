import { GameCanvas, NullPointerException } from "candybar";
import { expect, test } from "vitest";
import { spyCanvas, startSpy } from "../../support/midlet.ts";
import { onPhone } from "../../support/phone.ts";

function poll(phone, canvas) {
  return phone._phone.enter(() => canvas.getKeyStates());
}

test("getKeyStates has the keys that are down, or were pressed since the last call", () => {
  const { phone, canvas } = startSpy(GameCanvas, false);
  phone.keys("hold:left 5 1");
  expect([poll(phone, canvas), poll(phone, canvas)]).toEqual([4 + 256, 4]);
  expect(poll(phone.keys("release:left"), canvas)).toBe(0);
});

test("a change of screen clears the key states", () => {
  const { phone, canvas } = startSpy(GameCanvas, false);
  phone.keys("hold:left fire").act((display) => display.setCurrent(spyCanvas([])));
  phone.act((display) => display.setCurrent(canvas));
  expect(poll(phone, canvas)).toBe(0);
});

test("suppressing key events holds back only the game keys", () => {
  const { phone, calls } = startSpy(GameCanvas, true);
  phone.keys("up 5 soft1");
  expect(calls).toEqual(["keyPressed -6", "keyReleased -6"]);
});

test("only what is flushed reaches the screen", () => {
  const { phone, canvas } = startSpy(GameCanvas, true);
  phone.act(function* () {
    canvas.getGraphics().fillRect(0, 0, 176, 208);
    yield* canvas.flushGraphics(-5, 10, 7, 1);
  });
  expect([phone.pixel(1, 10), phone.pixel(2, 10), phone.pixel(1, 11)]).toEqual([0, 0xffffff, 0xffffff]);
  expect(phone.act(() => canvas.flushGraphics()).pixel(175, 207)).toBe(0);
});

test("a loop that flushes a hidden canvas keeps its pace and shows nothing", () => {
  const { phone } = startSpy();
  const frames = phone.frames;
  let turns = 0;
  phone.act(function* () {
    const hidden = spyCanvas([], GameCanvas, true);
    for (;;) {
      turns++;
      yield* hidden.flushGraphics();
    }
  }, 990);
  expect([turns, phone.frames]).toEqual([30, frames]);
});

test("painting on null is refused", () => {
  expect(() => onPhone(() => new GameCanvas(false).paint(null))).toThrow(NullPointerException);
});
