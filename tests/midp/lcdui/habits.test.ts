/** What games of the time took for granted, because the phones that they were tested on behaved so. */
import { Canvas, Command, GameCanvas, List, Thread } from "candybar";
import { describe, expect, test } from "vitest";
import { spyCanvas, startSpy, startWith } from "../../support/midlet.ts";

const exit = () => new Command("Exit", Command.EXIT, 1);

class Red extends Canvas {
  rows = 208;
  paint(g) {
    g.setColor(0xff0000);
    g.fillRect(0, 0, 176, this.rows);
  }
}

/** Red under the sheer bar: 0xff and 0x00, each mixed with the shade 0x081830 at 0x98 parts in 255. */
const isDimRed = (colour) => Math.abs((colour >> 16) - 108) <= 1 && Math.abs((colour & 255) - 29) <= 1;

describe("a canvas that is measured before it gets a command", () => {
  const show = (canvas, after = () => {}) =>
    startWith((display) => {
      const made = canvas();
      made.getHeight();
      made.addCommand(exit());
      after(made);
      display.setCurrent(made);
    }).advance(100);

  test("keeps its last rows, which show through the soft-key bar", () => {
    const phone = show(() => new Red());
    expect(phone.pixel(88, 189)).toBe(0xff0000);
    expect(isDimRed(phone.pixel(88, 200))).toBe(true);
    expect(phone.text()).toEqual(["Exit"]);
  });

  test("does not grow darker there with each flush of a GameCanvas", () => {
    let canvas = null;
    const phone = show(() => (canvas = new GameCanvas(false)));
    phone.act(function* () {
      const g = canvas.getGraphics();
      g.setColor(0xff0000);
      g.fillRect(0, 0, 176, 208);
      yield* canvas.flushGraphics();
      yield* canvas.flushGraphics(0, 0, 1, 1);
    }, 200);
    expect(isDimRed(phone.pixel(88, 200))).toBe(true);
  });

  test("gets the usual bar if it measures again, or listens for its size", () => {
    const listening = class extends Red {
      sizeChanged() {}
    };
    const measured = show(
      () => new Red(),
      (canvas) => canvas.getHeight(),
    );
    expect(isDimRed(measured.pixel(88, 200))).toBe(false);
    expect(show(() => new listening()).frameHash).toBe(measured.frameHash);
  });
});

test("going full screen is told to sizeChanged before the first paint", () => {
  const calls = [];
  startWith((display) => {
    const canvas = spyCanvas(calls);
    canvas.setFullScreenMode(true);
    display.setCurrent(canvas);
  }).advance(100);
  expect(calls).toEqual(["sizeChanged 176 208", "showNotify", "paint"]);
});

test("a canvas that paints only part of the screen is not framed by the list before it", () => {
  const phone = startWith((display) => display.setCurrent(new List("Menu", List.IMPLICIT, ["Play"], null)));
  phone.advance(100).act((display) => display.setCurrent(Object.assign(new Red(), { rows: 10 })));
  expect([phone.pixel(88, 5), phone.pixel(88, 15), phone.pixel(88, 200)]).toEqual([0xff0000, 0xffffff, 0xffffff]);
  expect(phone.text()).toEqual([]);
});

test("a canvas may paint over the picture of the canvas before it", () => {
  const phone = startWith((display) => display.setCurrent(new Red()));
  phone.advance(100).act((display) => display.setCurrent(Object.assign(new Red(), { rows: 0 })));
  expect(phone.pixel(88, 100)).toBe(0xff0000);
});

test("a thread started beside setCurrent in a callback finds its canvas shown", () => {
  const seen = [];
  const phone = startWith((display) => {
    const menu = new Red();
    menu.keyPressed = () => {
      const game = new Red();
      new Thread({ run: () => void seen.push(game.isShown()) }).start();
      display.setCurrent(game);
    };
    display.setCurrent(menu);
  });
  phone.keys("fire");
  expect(seen).toEqual([true]);
});

describe("a loop with no sleep", () => {
  const turnsInASecond = (turn) => {
    const { phone, canvas } = startSpy();
    let turns = 0;
    phone.act(function* () {
      for (; ; turns++) yield* turn(canvas);
    }, 1000);
    return turns;
  };

  test.each([
    ["yields", () => Thread.yield()],
    ["sleeps for no time", () => Thread.sleep(0)],
  ])("that repaints and %s turns once a frame", (_, rest) => {
    const turns = turnsInASecond((canvas) => rest(canvas.repaint()));
    expect(turns).toBeGreaterThanOrEqual(29);
    expect(turns).toBeLessThanOrEqual(31);
  });

  test("that only yields takes 0.1 ms a turn", () => {
    expect(turnsInASecond(() => Thread.yield())).toBeGreaterThan(9000);
  });
});
