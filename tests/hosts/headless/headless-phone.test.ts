import { expect, test } from "vitest";
import { OPTIONAL_PARTS } from "../../../runtime/hosts/headless/parts.ts";
import { parseScript } from "../../../runtime/hosts/headless/script.ts";
import { startSpy } from "../../support/midlet.ts";

test("a script's words become events and waits", () => {
  expect(parseScript(" star\twait:7 touch:1,2 drag:3,4\nlift ")).toEqual([
    ...[{ type: "key", code: 42, down: true }, 50, { type: "key", code: 42, down: false }, 50, 7],
    { type: "pointer", action: "press", x: 1, y: 2 },
    { type: "pointer", action: "drag", x: 3, y: 4 },
    { type: "pointer", action: "release", x: 3, y: 4 },
  ]);
});

test.each([
  ["fier", /no key "fier"/],
  ["hold:constructor", /no key "constructor"/],
  ["wait:-5", /"wait:-5" needs milliseconds/],
  ["tap:5", /"tap:5" needs a point/],
  ["press:up", /"press:up" is not a word/],
])("%s is refused by name", (script, message) => {
  expect(() => parseScript(script)).toThrow(message);
});

test("a finger lifts where an earlier script left it", () => {
  const { phone, calls } = startSpy();
  phone.keys("touch:5,6 wait:10").keys("lift wait:10");
  expect(calls).toEqual(["pointerPressed 5 6", "pointerReleased 5 6"]);
});

test("until stops at the first frame that matches, and says what it saw if none does", () => {
  const { phone, canvas } = startSpy();
  let count = 0;
  canvas.paint = (g) => {
    g.setColor(0xffffff);
    g.fillRect(0, 0, 176, 208);
    g.setColor(0);
    g.drawString(`Frame ${++count}`, 0, 0, 0);
    canvas.repaint();
  };
  phone.act(() => canvas.repaint(), 0);
  expect(phone.until(/Frame 5/).text()).toEqual(["Frame 5"]);
  expect(() => phone.until(/Never/, 50)).toThrow(/screen says \["Frame 6"\]/);
});

test("code that never returns is a hang, and other phones still run", () => {
  const { phone } = startSpy();
  phone._hangMs = 50;
  phone.act(() => {
    for (;;);
  });
  expect(phone.status).toBe("hung");
  expect(startSpy().phone.frames).toBe(1);
});

test("every part that a released cartridge can name is still there", () => {
  const released = "bmp forms game gif glyphs-cjk glyphs-extended io jpeg link media nokia timer".split(" ");
  expect(Object.keys(OPTIONAL_PARTS)).toEqual(expect.arrayContaining(released));
});
