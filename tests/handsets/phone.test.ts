/** What a game finds on each kind of handset. */
import {
  Alert,
  Canvas,
  Command,
  DirectUtils,
  Display,
  Font,
  Form,
  FullCanvas,
  GameCanvas,
  Image,
  List,
  MIDlet,
  Sprite,
  TextField,
} from "candybar";
import { describe, expect, test } from "vitest";
import { fontParts } from "../../runtime/handsets/font-parts.ts";
import { HANDSETS } from "../../runtime/handsets/models.ts";
import { requireHandset, setupOn } from "../../runtime/handsets/setup.ts";
import { HeadlessPhone } from "../../runtime/hosts/headless/headless-phone.ts";
import "../../runtime/hosts/headless/parts.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { spyCanvas } from "../support/midlet.ts";

const setupOf = (id, screen) => ({ ...DEFAULT_SETUP, ...setupOn(requireHandset(id), { screen }) });
const OK = new Command("OK", Command.OK, 1);

/** Shows what `make` returns. `ask` runs a function of that screen and the display on the phone. */
function show(id, make, screen) {
  let display = null;
  class Game extends MIDlet {
    startApp() {
      display = Display.getDisplay(this);
      display.setCurrent(make());
    }
    pauseApp() {}
    destroyApp() {}
  }
  const phone = new HeadlessPhone(
    { property: () => null, resource: () => null },
    setupOf(id, screen),
    () => new Game(),
  );
  return Object.assign(phone.advance(100), { ask: (f) => phone._phone.enter(() => f(display.getCurrent(), display)) });
}

function withCommand(screen) {
  screen.addCommand(OK);
  return screen;
}

describe("keys", () => {
  test.for([
    ["nokia-6100", [-1, -2, -3, -4, -5, -6, -7, 53]],
    ["siemens-c65", [-59, -60, -61, -62, -26, -1, -4, 53]],
    ["motorola-e398", [-1, -6, -2, -5, -20, -21, -22, 53]],
    ["sonyericsson-t610", [-1, -2, -3, -4, -5, 53]],
  ])("%s gives its own codes, and each has its key's action", ([id, codes]) => {
    const calls = [];
    const phone = show(id, () => spyCanvas(calls));
    phone.keys("up down left right fire soft1 soft2 5");
    const heard = (name) => calls.filter((call) => call.startsWith(name)).map((call) => Number(call.split(" ")[1]));
    expect([heard("keyPressed"), heard("keyReleased")]).toEqual([codes, codes]);
    const actions = [Canvas.UP, Canvas.DOWN, Canvas.LEFT, Canvas.RIGHT, Canvas.FIRE];
    const soft = codes.slice(5, -1).map(() => 0);
    phone.ask((canvas) => {
      expect(codes.map((code) => canvas.getGameAction(code))).toEqual([...actions, ...soft, Canvas.FIRE]);
      expect(actions.map((action) => canvas.getKeyCode(action))).toEqual(codes.slice(0, 5));
      expect(canvas.getKeyName(codes[1])).toBe("Down");
    });
  });

  test("another maker's code for an arrow has no action", () => {
    expect(show("siemens-c65", () => spyCanvas([])).ask((canvas) => canvas.getGameAction(-3))).toBe(0);
  });

  test("key states and commands follow the key, whatever its code", () => {
    const performed = [];
    const phone = show("sonyericsson-t610", () => withCommand(spyCanvas([], GameCanvas, true)));
    phone.ask((canvas) => canvas.setCommandListener({ commandAction: (command) => void performed.push(command) }));
    phone.keys("soft1");
    expect(performed).toEqual([OK]);
    const motorola = show("motorola-c380", () => spyCanvas([], GameCanvas, true)).keys("hold:down");
    expect(motorola.ask((canvas) => canvas.getKeyStates())).toBe(GameCanvas.DOWN_PRESSED);
  });
});

test.for([
  ["nokia-6630", 208, 190, 208],
  ["nokia-7650", 144, 144, 208],
  ["samsung-e700", 160, 140, 160],
  ["motorola-e398", 182, 182, 204],
  ["motorola-e398", 300, 281, 300, { width: 200, height: 300 }],
])("on %s a canvas is %i high, %i with a command and %i in full", ([id, plain, commanded, full, screen]) => {
  const calls = [];
  const phone = show(id, () => spyCanvas(calls), screen);
  expect(calls[0]).toMatch(new RegExp(`^sizeChanged \\d+ ${plain}$`));
  expect(phone.ask((canvas) => withCommand(canvas).getHeight())).toBe(commanded);
  phone.ask((canvas) => canvas.setFullScreenMode(true));
  expect(phone.ask((canvas) => canvas.getHeight())).toBe(full);
});

test("Nokia's FullCanvas has the whole screen", () => {
  expect(show("nokia-6100", () => spyCanvas([], FullCanvas)).ask((canvas) => canvas.getHeight())).toBe(128);
});

test("two phones in one process each have their own fonts", () => {
  const fonts = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE].map((size) => Font.getFont(0, 0, size));
  const heights = (id) => show(id, () => spyCanvas([])).ask(() => fonts.map((font) => font.getHeight()));
  expect(["samsung-e700", "nokia-6280", "nokia-6630"].map(heights)).toEqual([
    [8, 12, 16],
    [18, 22, 26],
    [13, 15, 17],
  ]);
});

test.for([
  ["nokia-6630", undefined, [], []],
  ["nokia-6630", { width: 96, height: 65 }, [], ["glyphs-tiny"]],
  ["nokia-6100", undefined, ["glyphs-extended"], ["glyphs-tiny"]],
  ["nokia-6280", undefined, [], ["glyphs-large"]],
  ["nokia-6280", undefined, ["glyphs-extended"], ["glyphs-large", "glyphs-large-extended"]],
])("%s at %j with %j loads %j", ([id, screen, parts, expected]) => {
  expect(fontParts(setupOf(id, screen), parts)).toEqual(expected);
});

test("a monochrome phone shows black and white, says so, and can still be read", () => {
  class Colours extends Canvas {
    paint(g) {
      g.setColor(0xffe040);
      g.fillRect(0, 0, 96, 65);
      g.setColor(0x2040c0);
      g.fillRect(0, 40, 96, 25);
      g.drawString("Stage 1", 2, 2, 0);
    }
  }
  const phone = show("nokia-3410", () => new Colours());
  expect([phone.pixel(90, 2), phone.pixel(90, 60), phone.text()]).toEqual([0xffffff, 0, ["Stage 1"]]);
  expect(new Set(phone._picture().pixels).size).toBe(2);
  phone.ask((_, display) => {
    const g = Image.createImage(1, 1).getGraphics();
    expect([display.isColor(), display.numColors(), g.getDisplayColor(0x2040c0)]).toEqual([false, 2, 0]);
    expect(DirectUtils.getDirectGraphics(g).getNativePixelFormat()).toBe(-1);
  });
});

const SMALLEST = [["nokia-6630", { width: 96, height: 65 }]];
describe.for([...HANDSETS.map(({ id }) => [id]), ...SMALLEST])("the phone's own screens on %s", ([id, screen]) => {
  test("show a list of three, a whole field and a short alert at once", () => {
    const list = show(id, () => withCommand(new List("Menu", List.IMPLICIT, ["One", "Two", "Three"], null)), screen);
    expect(list.text()).toEqual(["Menu", "One", "Two", "Three", "OK"]);
    const field = () => new TextField("Stake", "25", 3, TextField.NUMERIC);
    const form = show(id, () => withCommand(new Form("Bet", [field()])), screen);
    expect(form.text()).toEqual(expect.arrayContaining(["Bet", "Stake", "25", "OK"]));
    expect(form.ask((shown) => shown._pane.view.total <= shown.getHeight())).toBe(true);
    const alert = show(id, () => new Alert("Help", "You are the pilot of a small ship."), screen);
    expect(alert.text().join(" ")).toBe("Help You are the pilot of a small ship. OK");
  });
});

test("a collision line meets a sprite that it lies inside, and not one whose edge it lies on", () => {
  const [wall, hero] = [16, 8].map((side) => new Sprite(Image.createImage(side, side)));
  hero.defineCollisionRectangle(0, 8, 8, 0);
  const meets = (y) => {
    hero.setPosition(4, y);
    return [hero.collidesWith(wall, false), wall.collidesWith(hero, false), hero.collidesWith(wall, true)];
  };
  expect([0, -8, 8].map(meets)).toEqual([
    [true, true, false],
    [false, false, false],
    [false, false, false],
  ]);
});
