import {
  Canvas,
  Command,
  FullCanvas,
  Graphics,
  IllegalArgumentException,
  IllegalStateException,
  Thread,
} from "candybar";
import { describe, expect, test } from "vitest";
import { spyCanvas, startSpy, startWith } from "../../support/midlet.ts";

describe("keys", () => {
  test.each([
    ["up", -1, Canvas.UP],
    ["down", -2, Canvas.DOWN],
    ["left", -3, Canvas.LEFT],
    ["right", -4, Canvas.RIGHT],
    ["fire", -5, Canvas.FIRE],
    ["soft1", -6, 0],
    ["soft2", -7, 0],
    ["clear", -8, 0],
    ["send", -10, Canvas.FIRE],
    ["2", 50, 1],
    ["8", 56, 6],
    ["4", 52, 2],
    ["6", 54, 5],
    ["5", 53, 8],
    ["7", 55, 9],
    ["9", 57, 10],
    ["star", 42, 11],
    ["pound", 35, 12],
    ["0", 48, 0],
  ])("%s has the code %i and the action %i", (key, code, action) => {
    const { phone, canvas, calls } = startSpy();
    phone.keys(key);
    expect(calls).toEqual([`keyPressed ${code}`, `keyReleased ${code}`]);
    expect(canvas.getGameAction(code)).toBe(action);
    expect(canvas.getKeyName(code)).not.toBe("");
  });

  test("getKeyCode gives the arrow, and only code 0 has no answer", () => {
    const { canvas } = startSpy();
    expect([1, 6, 2, 5, 8].map((action) => canvas.getKeyCode(action))).toEqual([-1, -2, -3, -4, -5]);
    expect(canvas.getGameAction(12345)).toBe(0);
    expect(() => canvas.getGameAction(0)).toThrow(IllegalArgumentException);
    expect(() => canvas.getKeyCode(3)).toThrow(IllegalArgumentException);
  });

  test("a held key repeats after 400 ms, every 80 ms, until it comes up", () => {
    const { phone, calls } = startSpy();
    phone.keys("hold:up wait:600 release:up wait:500");
    expect(calls).toEqual(["keyPressed -1", ...Array(3).fill("keyRepeated -1"), "keyReleased -1"]);
    expect(phone._phone.nextDue).toBe(Infinity);
  });

  test("a change of screen stops repeats, and the new screen hears no stray release", () => {
    const { phone } = startSpy();
    const calls = [];
    phone.keys("hold:up wait:50").act((display) => display.setCurrent(spyCanvas(calls)));
    phone.keys("wait:1000 release:up wait:50");
    expect(calls).toEqual(["sizeChanged 176 208", "showNotify", "paint"]);
  });

  test("a callback that throws is logged, and the next key still arrives", () => {
    const { phone, canvas, calls } = startSpy();
    canvas.keyPressed = () => {
      throw new IllegalStateException("oops");
    };
    phone.keys("1 2");
    expect(calls).toEqual(["keyReleased 49", "keyReleased 50"]);
    expect(phone.errors).toHaveLength(2);
    expect(phone.errors[0]).toMatch(/^java.lang.IllegalStateException: oops/);
  });

  test("callbacks never overlap, even when one sleeps", () => {
    const { phone, canvas, calls } = startSpy();
    canvas.keyPressed = function* () {
      calls.push("in");
      yield* Thread.sleep(500);
      calls.push("out");
    };
    phone.keys("1 2 wait:1000");
    expect(calls).toEqual(["in", "out", "keyReleased 49", "in", "out", "keyReleased 50"]);
  });
});

describe("the pointer", () => {
  test("presses, drags and comes up", () => {
    const { phone, calls } = startSpy();
    phone.keys("touch:10,20 drag:40,20 wait:600 lift wait:10");
    expect(calls).toEqual(["pointerPressed 10 20", "pointerDragged 40 20", "pointerReleased 40 20"]);
  });

  test("a long press is a secondary one, and a hover is a move", () => {
    const { phone, calls } = startSpy();
    phone.keys("touch:10,20 wait:500 lift").send({ type: "pointer", action: "move", x: 1, y: 2 }).advance(10);
    expect(calls).toEqual([
      "pointerPressed 10 20",
      "pointerSecondary 10 20",
      "pointerReleased 10 20",
      "pointerMoved 1 2",
    ]);
  });
});

describe("painting", () => {
  test("repaints merge into one rectangle", () => {
    const { phone, canvas, calls } = startSpy();
    canvas.paint = (g) => void calls.push([g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()]);
    phone.act(() => {
      canvas.repaint(10, 10, 5, 5);
      canvas.repaint(30, 2, 10, 4);
      canvas.repaint(100, 100, 0, 9);
      canvas.repaint(-20, 300, 10, 10);
    });
    expect(calls).toEqual([[10, 2, 30, 13]]);
  });

  test("the display cannot be copied from", () => {
    const { phone, canvas } = startSpy();
    canvas.paint = (g) => g.copyArea(0, 0, 1, 1, 5, 5, 0);
    expect(phone.act(() => canvas.repaint()).errors).toEqual([
      expect.stringMatching(/^java.lang.IllegalStateException/),
    ]);
  });

  test("serviceRepaints works in a serial call", () => {
    const { phone, canvas, calls } = startSpy();
    function* run() {
      canvas.repaint();
      yield* canvas.serviceRepaints();
      calls.push("serviced");
    }
    phone.act((display) => display.callSerially({ run }));
    expect(calls).toEqual(["paint", "serviced"]);
  });

  test("keys wait for showNotify to return, and neither keys nor paints follow hideNotify", () => {
    const { phone, canvas, calls } = startSpy();
    const later = [];
    phone.keys("hold:1 wait:10").act((display) => {
      const next = spyCanvas(later);
      next.showNotify = function* () {
        yield* Thread.sleep(300);
        later.push("shown");
      };
      canvas.repaint();
      display.setCurrent(next);
    });
    phone.keys("release:1 2 wait:300").act(() => canvas.repaint());
    expect(calls.at(-1)).toBe("hideNotify");
    expect(later.filter((call) => call !== "paint")).toEqual([
      "sizeChanged 176 208",
      "shown",
      "keyPressed 50",
      "keyReleased 50",
    ]);
  });

  test("a canvas keeps one Graphics, reset for each paint, and the screen keeps its pixels", () => {
    const { phone, canvas } = startSpy();
    const seen = [];
    canvas.paint = (g) => {
      seen.push([g, g.getColor(), g.getTranslateX(), g.getStrokeStyle()]);
      g.setColor(0xff0000);
      g.fillRect(seen.length, 0, 1, 1);
      g.translate(5, 5);
      g.setStrokeStyle(Graphics.DOTTED);
    };
    phone.act(() => canvas.repaint()).act(() => canvas.repaint());
    expect(seen[1][0]).toBe(seen[0][0]);
    expect(seen[1].slice(1)).toEqual([0, 0, Graphics.SOLID]);
    expect([phone.pixel(1, 0), phone.pixel(2, 0)]).toEqual([0xff0000, 0xff0000]);
  });

  test("a repaint of a hidden canvas is dropped", () => {
    const { phone } = startSpy();
    const calls = [];
    phone.act(function* () {
      const hidden = spyCanvas(calls);
      hidden.repaint();
      yield* hidden.serviceRepaints();
    });
    expect([calls, phone.errors]).toEqual([[], []]);
  });

  test("serviceRepaints paints on the caller's thread, and only if a repaint is pending", () => {
    const { phone, canvas } = startSpy();
    const threads = [];
    canvas.paint = () => void threads.push(Thread.currentThread());
    phone.act(function* () {
      yield* canvas.serviceRepaints();
      canvas.repaint();
      yield* canvas.serviceRepaints();
      threads.push(Thread.currentThread());
    });
    expect(threads).toHaveLength(2);
    expect(threads[0]).toBe(threads[1]);
  });

  test("serviceRepaints works in a key handler, and does not recurse in paint", () => {
    const { phone, canvas, calls } = startSpy();
    canvas.keyPressed = function* () {
      canvas.repaint();
      yield* canvas.serviceRepaints();
      calls.push("serviced");
    };
    canvas.paint = function* () {
      if (calls.push("paint") > 1) return;
      canvas.repaint();
      yield* canvas.serviceRepaints();
      calls.push("painted");
    };
    phone.keys("hold:1 wait:100");
    expect(calls).toEqual(["paint", "painted", "serviced", "paint"]);
  });

  test("paint waits for showNotify to return", () => {
    const calls = [];
    startWith((display) => {
      const canvas = spyCanvas(calls);
      canvas.showNotify = function* () {
        canvas.repaint();
        yield* canvas.serviceRepaints();
        yield* Thread.sleep(100);
        calls.push("shown");
      };
      display.setCurrent(canvas);
    }).keys("1 wait:100");
    expect(calls.slice(0, 2)).toEqual(["sizeChanged 176 208", "shown"]);
    expect(calls).toContain("paint");
  });

  test.each([
    [{}, 30],
    [{ "Candybar-Frame-Rate": "60" }, 60],
  ])("a loop with no sleep is paced by the frames (%o)", (properties, rate) => {
    const phone = startWith(
      function* (display) {
        const canvas = spyCanvas([]);
        display.setCurrent(canvas);
        for (;;) {
          canvas.repaint();
          yield* canvas.serviceRepaints();
        }
      },
      { properties },
    );
    expect(phone.advance(990).frames).toBe(rate);
  });
});

describe("size", () => {
  const exit = () => new Command("Exit", Command.EXIT, 1);

  test("a canvas loses the soft-key bar only while it has commands and is not full screen", () => {
    const { phone, canvas, calls } = startSpy();
    const sizes = [];
    const measure = () => sizes.push(`${canvas.getWidth()}x${canvas.getHeight()}`);
    phone.act(measure).act(() => canvas.addCommand(exit()));
    expect(phone.act(measure).text()).toEqual(["Exit"]);
    phone.act(() => canvas.setFullScreenMode(true)).act(measure);
    expect(sizes).toEqual(["176x208", "176x190", "176x208"]);
    expect(calls).toEqual(["sizeChanged 176 190", "paint", "sizeChanged 176 208", "paint"]);
  });

  test("a FullCanvas takes no commands", () => {
    const { canvas } = startSpy(FullCanvas);
    expect(() => canvas.addCommand(exit())).toThrow(IllegalStateException);
  });
});

test.each([
  ["is pending", (canvas) => canvas.repaint(), () => {}],
  ["is forced", () => {}, (canvas) => canvas.serviceRepaints()],
])("sizeChanged comes before a paint that %s", (_, before, after) => {
  const { phone, canvas, calls } = startSpy();
  phone.act(() => {
    before(canvas);
    canvas.addCommand(new Command("Exit", Command.EXIT, 1));
    return after(canvas);
  });
  expect(calls).toEqual(["sizeChanged 176 190", "paint"]);
});
