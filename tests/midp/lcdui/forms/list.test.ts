import {
  Choice,
  Command,
  IllegalArgumentException,
  IndexOutOfBoundsException,
  List,
  NullPointerException,
} from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { numbered, show } from "./support.ts";

/** The middle of a row on the screen: rows are 21 high, under a title of 22. */
const row = (index) => `tap:80,${32 + 21 * index}`;

function listWith(type, count, ...commands) {
  return show(() => {
    const list = new List("Menu", type, numbered(count), null);
    for (const [label, kind] of commands) list.addCommand(new Command(label, kind, 1));
    return list;
  });
}

test("a menu is picked from by the select key, the digits, the left soft key and a tap", () => {
  const { phone, heard } = listWith(List.IMPLICIT, 3, ["Exit", Command.EXIT]);
  expect(phone.text()).toEqual(["Menu", "Row 0", "Row 1", "Row 2", "Select", "Exit"]);
  phone.keys(`down fire 8 5 down soft1 ${row(1)} ${row(5)} soft2`);
  expect(heard).toEqual(["select 1", "select 2", "select 0", "select 1", "Exit"]);
});

test("the game's own command keeps the left soft key", () => {
  const { phone, heard } = listWith(List.IMPLICIT, 2, ["Open", Command.OK], ["Back", Command.BACK]);
  phone.keys("soft1 fire");
  expect(heard).toEqual(["Open", "select 0"]);
});

test("a select command stands in for SELECT_COMMAND until it is removed", () => {
  const { phone, screen, heard, act } = listWith(List.IMPLICIT, 2);
  const play = new Command("Play", Command.ITEM, 1);
  act(() => screen.setSelectCommand(play));
  phone.keys("fire soft1");
  act(() => screen.removeCommand(play));
  phone.keys("fire soft1");
  expect(heard).toEqual(["Play", "Play"]);
});

test("an empty menu has nothing to pick", () => {
  const { phone, heard } = listWith(List.IMPLICIT, 0);
  phone.keys(`down fire soft1 ${row(0)}`);
  expect([heard, phone.errors, phone.text()]).toEqual([[], [], ["Menu"]]);
});

test("a long list wraps around, and keeps in view what the player or the game selects", () => {
  const { phone, screen, act } = listWith(List.IMPLICIT, 50);
  expect(phone.keys("up").text()).toContain("Row 49");
  act(() => screen.setSelectedIndex(25, true));
  expect(phone.text()).toContain("Row 25");
});

test("a list opens at the element that was selected before it was shown", () => {
  const { phone } = show(() => {
    const list = new List("Menu", List.EXCLUSIVE, numbered(50), null);
    list.setSelectedIndex(40, true);
    return list;
  });
  expect(phone.text()).toContain("Row 40");
});

test("a drag scrolls and picks nothing, and the scroll bar leaps", () => {
  const { phone, heard } = listWith(List.IMPLICIT, 50);
  phone.keys(`touch:80,150 drag:80,45 lift ${row(0)}`);
  expect(heard).toEqual(["select 5"]);
  expect(phone.keys("tap:174,185").text()).toContain("Row 49");
});

test("radio buttons and check boxes change only when they are pressed", () => {
  const radio = listWith(List.EXCLUSIVE, 3);
  radio.phone.keys("down fire down");
  expect([radio.screen.getSelectedIndex(), radio.heard]).toEqual([1, []]);

  const { phone, screen } = listWith(List.MULTIPLE, 3);
  phone.keys(`fire down fire fire ${row(2)}`);
  const flags = [false, true, false, true];
  expect([screen.getSelectedFlags(flags), flags, screen.getSelectedIndex()]).toEqual([
    2,
    [true, false, true, false],
    -1,
  ]);
});

test("a long text is wrapped, or cut short on request", () => {
  const { phone, screen, act } = show(() => new List("Menu", List.IMPLICIT, [`${"word ".repeat(9)}end`], null));
  expect(phone.text().join(" ")).toContain("end");
  act(() => screen.setFitPolicy(Choice.TEXT_WRAP_OFF));
  expect(phone.text()[1]).toMatch(/^word .*\.\.$/);
});

test("the selection stays with its element, and passes to a neighbour when that is deleted", () =>
  onPhone(() => {
    const list = new List(null, List.EXCLUSIVE);
    const selectedAfter = (change) => {
      change();
      return list.getString(list.getSelectedIndex());
    };
    expect(list.getSelectedIndex()).toBe(-1);
    expect([
      selectedAfter(() => ["a", "b", "c"].map((text) => list.append(text, null))),
      selectedAfter(() => list.insert(0, "z", null)),
      selectedAfter(() => list.setSelectedIndex(2, false)),
      selectedAfter(() => list.delete(1)),
      selectedAfter(() => list.setSelectedFlags([false, false, true])),
      selectedAfter(() => list.delete(2)),
      selectedAfter(() => list.setSelectedFlags([false, false, true])),
    ]).toEqual(["a", "a", "a", "b", "c", "b", "z"]);
  }));

test("bad arguments throw what MIDP says", () =>
  onPhone(() => {
    const list = new List(null, List.MULTIPLE, ["a", "b"], null);
    expect(() => new List(null, Choice.POPUP)).toThrow(IllegalArgumentException);
    expect(() => new List(null, List.IMPLICIT, ["a"], [])).toThrow(IllegalArgumentException);
    expect(() => new List(null, List.IMPLICIT, null, null)).toThrow(NullPointerException);
    expect(() => list.append(null, null)).toThrow(NullPointerException);
    expect(() => list.insert(3, "c", null)).toThrow(IndexOutOfBoundsException);
    expect(() => list.getSelectedFlags([true])).toThrow(IllegalArgumentException);
  }));
