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

  constructor() {
    super(null);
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
    const cell = this.cell < 0 ? 0 : this.cell + (direction === Canvas.DOWN ? 1 : -1);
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
  expect(screen.get(0).calls).toEqual(["showNotify", "sizeChanged 50 300"]);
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
