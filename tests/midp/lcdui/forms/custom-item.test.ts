import { Canvas, CustomItem, Form, Gauge, Spacer } from "candybar";
import { expect, test } from "vitest";
import { show } from "./support.ts";

/** A column of three cells of 100 pixels, which tries to paint far outside itself. */
class Column extends CustomItem {
  calls = [];
  cell = -1;
  getMinContentWidth = () => 10;
  getMinContentHeight = () => 10;
  getPrefContentWidth = () => 50;
  getPrefContentHeight = () => 300;

  constructor(label = null) {
    super(label);
    for (const name of [
      "sizeChanged",
      "showNotify",
      "hideNotify",
      "keyPressed",
      "keyReleased",
      "pointerPressed",
      "pointerDragged",
      "pointerReleased",
    ]) {
      this[name] = (...args) => void this.calls.push([name, ...args].join(" "));
    }
  }

  paint(g) {
    g.setClip(-99, -99, 999, 999);
    g.setColor(0xff0000);
    g.fillRect(-99, -99, 999, 999);
  }

  traverse(direction, _width, _height, rect) {
    const step = direction === CustomItem.NONE ? 0 : direction === Canvas.DOWN ? 1 : -1;
    const cell = this.cell < 0 ? 0 : this.cell + step;
    if (cell < 0 || cell > 2) return false;
    this.cell = cell;
    rect.set([0, 100 * cell, 50, 100]);
    return true;
  }

  traverseOut() {
    this.calls.push(`traverseOut ${this.cell}`);
    this.cell = -1;
  }
}

const showColumn = () => show(() => new Form("F", [new Column(), new Gauge("g", true, 5, 0), new Spacer(1, 400)]));

test("an item is told that it is shown and how large it is, and cannot paint outside itself", () => {
  const { phone, screen } = showColumn();
  const isRed = ([x, y]) => (phone.pixel(x, y) & 0xffffff) === 0xff0000;
  expect(screen.get(0).calls).toEqual(["sizeChanged 50 300", "showNotify"]);
  expect(
    [
      [7, 26],
      [56, 189],
      [6, 26],
      [57, 26],
      [7, 25],
      [7, 190],
    ].map(isRed),
  ).toEqual([true, true, false, false, false, false]);
});

test("keys and the pointer reach it in its own coordinates, as the form scrolls to what it asks for", () => {
  const { phone, screen } = showColumn();
  const { calls } = screen.get(0);
  calls.length = 0;
  // The second cell ends 200 down the item, and is scrolled to end at the soft-key bar, 190 down the screen.
  phone.keys("5 down touch:17,180 drag:21,170 lift wait:50");
  expect(calls).toEqual([
    "keyPressed 53",
    "keyReleased 53",
    "pointerPressed 10 190",
    "pointerDragged 14 180",
    "pointerReleased 14 180",
  ]);
});

test("it keeps the focus until traverse says no, and is told when it leaves the view", () => {
  const { phone, screen, heard } = showColumn();
  phone.keys(`down down down right ${"down ".repeat(5)}`);
  expect([screen.get(0).calls.slice(2), heard]).toEqual([["traverseOut 2", "hideNotify"], ["changed g"]]);
});

test("it is hidden when another screen takes the display", () => {
  const { screen, act } = showColumn();
  act((display) => display.setCurrent(new Form(null)));
  expect(screen.get(0).calls.slice(2)).toEqual(["traverseOut 0", "hideNotify"]);
});

test("a replay of the first revision hears of its size after it is shown", () => {
  const { screen } = show(() => new Form("F", [new Column()]), { revision: 1 });
  expect(screen.get(0).calls).toEqual(["showNotify", "sizeChanged 50 300"]);
});

/** Taps just above the soft-key bar, and gives the row of the item that was hit. */
function lastRowInView(phone, { calls }) {
  phone.keys("tap:17,189");
  return Number(calls.at(-1).split(" ")[2]);
}

test("after invalidate, traverse is asked once where the focus is, and the form scrolls there", () => {
  const { phone, screen, act } = showColumn();
  const column = screen.get(0);
  const asked = [];
  column.traverse = (direction, width, height, rect) => {
    asked.push([direction, width, height]);
    column.invalidate();
    rect.set([0, 100, 50, 100]);
    return true;
  };
  act(() => column.invalidate());
  expect(lastRowInView(phone, column)).toBe(199);
  expect(asked).toEqual([act(() => [CustomItem.NONE, screen.getWidth(), screen.getHeight()])]);
});

test("the form first appears scrolled to the place that traverse gives", () => {
  const { phone, screen } = show(() => new Form("F", [Object.assign(new Column(), { cell: 1 })]));
  expect(lastRowInView(phone, screen.get(0))).toBe(199);
});

test("a tap on its label is not the item's", () => {
  const { phone, screen } = show(() => new Form("F", [new Column("Label")]));
  const { calls } = screen.get(0);
  calls.length = 0;
  phone.keys("tap:17,30");
  expect(calls).toEqual([]);
  expect(phone.keys("tap:17,60") && calls).toHaveLength(2);
});

test("the height that it is offered leaves out its label", () => {
  const { act } = showColumn();
  const [offered, labelHeight] = act(() => {
    const column = Object.assign(new Column("L"), { getPrefContentWidth: (height) => height });
    column.setPreferredSize(-1, 100);
    return [column.getPreferredWidth(), column.getMinimumHeight() - 10];
  });
  expect(labelHeight).toBeGreaterThan(0);
  expect(offered).toBe(100 - labelHeight);
});

test("it hears the handset's own key codes, as a Canvas does", () => {
  const { phone, screen, act } = show(() => new Form("F", [new Column()]), { handset: "motorola-v3" });
  phone.keys("fire");
  expect(screen.get(0).calls.slice(2)).toEqual(["keyPressed -20", "keyReleased -20"]);
  expect(act(() => screen.get(0).getGameAction(-20))).toBe(Canvas.FIRE);
});
