import { Image, ImageItem, Item, Spacer, StringItem } from "candybar";
import { expect, test } from "vitest";
import { layOut } from "../../../../runtime/midp/lcdui/forms/layout.ts";
import { onPhone } from "../../../support/phone.ts";

/** Lays out spacers of [width, height, layout, preferred width] in a column of 100, as "x,y widthxheight". */
function placed(...specs) {
  return placedIn({}, ...specs);
}

function placedIn(setup, ...specs) {
  const items = specs.map(([width, height, layout = 0, preferred = -1]) => {
    const item = new Spacer(width, height);
    item.setLayout(layout);
    item.setPreferredSize(preferred, -1);
    return item;
  });
  return onPhone(() => layOut(items, 0, 100, 0), setup).map(
    ({ x, y, width, height }) => `${x},${y} ${width}x${height}`,
  );
}

test("items fill a row, stand on its bottom, and go on to the next when it is full", () => {
  expect(placed([60, 10], [40, 4], [1, 5])).toEqual(["0,0 60x10", "60,6 40x4", "0,10 1x5"]);
});

test("a line break or another alignment starts a row", () => {
  const both = Item.LAYOUT_NEWLINE_BEFORE | Item.LAYOUT_NEWLINE_AFTER;
  expect(
    placed([10, 1], [10, 1, both], [10, 1], [10, 1, Item.LAYOUT_CENTER], [10, 1], [10, 1, Item.LAYOUT_RIGHT]),
  ).toEqual(["0,0 10x1", "0,1 10x1", "0,2 10x1", "40,3 10x1", "50,3 10x1", "90,4 10x1"]);
});

test("items keep to the top or the middle of a row, or take its height", () => {
  expect(placed([1, 10], [1, 2, Item.LAYOUT_TOP], [1, 2, Item.LAYOUT_VCENTER], [1, 2, Item.LAYOUT_VEXPAND])).toEqual([
    "0,0 1x10",
    "1,0 1x2",
    "2,4 1x2",
    "3,0 1x10",
  ]);
});

test("spare width goes first to what shrank, and then to what expands", () => {
  expect(placed([70, 1], [10, 1, Item.LAYOUT_SHRINK, 50])).toEqual(["0,0 70x1", "70,0 30x1"]);
  expect(placed([10, 1, Item.LAYOUT_EXPAND], [10, 1, Item.LAYOUT_SHRINK, 50])).toEqual(["0,0 50x1", "50,0 50x1"]);
});

test("a string ends its row, unless it ends in a space or has LAYOUT_2", () => {
  const rows = onPhone(() => {
    const items = ["a", "b ", "c", "d", "e\n", "f"].map((text) => new StringItem(null, text));
    for (const item of items.slice(3)) item.setLayout(Item.LAYOUT_2);
    return layOut(items, 0, 100, 0).map(({ row }) => row);
  });
  expect(rows).toEqual([0, 1, 1, 2, 2, 3]);
});

test("a preferred size is kept, though never below the minimum", () =>
  onPhone(() => {
    const item = new Spacer(10, 20);
    item.setPreferredSize(30, 5);
    const sizes = [
      item.getMinimumWidth(),
      item.getMinimumHeight(),
      item.getPreferredWidth(),
      item.getPreferredHeight(),
    ];
    expect(sizes).toEqual([10, 20, 30, 20]);
  }));

test("an alignment holds for the rows after it, until another comes", () => {
  const specs = [
    [60, 1, Item.LAYOUT_RIGHT],
    [60, 1],
    [10, 1, Item.LAYOUT_LEFT],
    [95, 1],
  ];
  expect(placed(...specs)).toEqual(["40,0 60x1", "40,1 60x1", "0,2 10x1", "0,3 95x1"]);
  expect(placedIn({ revision: 1 }, ...specs)[1]).toBe("0,1 60x1");
});

test.each([
  [Item.LAYOUT_CENTER, 0],
  [Item.LAYOUT_CENTER | Item.LAYOUT_2, 20],
])("an image passes on its alignment only with LAYOUT_2 (%#)", (layout, x) => {
  const items = () => [new ImageItem(null, Image.createImage(50, 1), layout, null), new Spacer(60, 1)];
  expect(onPhone(() => layOut(items(), 0, 100, 0)).map((box) => box.x)).toEqual([25, x]);
});

test("items that expand fill their row to the last pixel", () => {
  const item = [1, 1, Item.LAYOUT_EXPAND];
  expect(placed(item, item, item)).toEqual(["0,0 34x1", "34,0 33x1", "67,0 33x1"]);
});

test("a string whose size was set does not expand, and reports that size", () =>
  onPhone(() => {
    const item = new StringItem("Label", "Some words");
    const size = [item.getMinimumWidth() + 1, item.getMinimumHeight() + 1];
    item.setLayout(Item.LAYOUT_EXPAND);
    item.setPreferredSize(...size);
    expect([item.getPreferredWidth(), item.getPreferredHeight()]).toEqual(size);
    expect(layOut([item], 0, 100, 0)[0].width).toBe(size[0]);
  }));

test("a button with neither an image nor a label takes no room", () =>
  onPhone(() => {
    const item = new ImageItem(null, null, Item.LAYOUT_DEFAULT, null, Item.BUTTON);
    expect([item.getPreferredWidth(), item.getPreferredHeight()]).toEqual([0, 0]);
  }));
