import { Form, Gauge, IllegalArgumentException, StringIndexOutOfBoundsException, TextBox, TextField } from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { numbered, show } from "./support.ts";

const box = (constraints = TextField.ANY, text = "", maxSize = 12) =>
  show(() => new TextBox("Name", text, maxSize, constraints));

test.each([
  ["a key steps through its letters and starts again", TextField.ANY, "4 4 3 3 0 2 2 2 2 2", "he a"],
  ["a pause or the right arrow ends a letter", TextField.ANY, "2 wait:1000 2 right 2", "aaa"],
  ["a held key types its digit once", TextField.ANY, "hold:7 wait:900 release:7", "7"],
  ["the pound key goes to capitals, digits and back", TextField.ANY, "pound 2 pound 2 2 pound 2", "A22a"],
  ["words can start with capitals", TextField.INITIAL_CAPS_WORD, "2 2 3 0 3", "Bd D"],
  ["sentences can start with capitals", TextField.INITIAL_CAPS_SENTENCE, "2 0 3 1 0 4", "A d. G"],
  ["a password starts with no capital", TextField.PASSWORD | TextField.INITIAL_CAPS_WORD, "2 3", "ad"],
  ["a decimal with no digit yet is empty", TextField.DECIMAL, "star pound", ""],
  ["clear deletes before the caret", TextField.ANY, "2 3 4 left clear 5", "ajg"],
  ["a held clear deletes it all", TextField.ANY, "2 3 4 hold:clear wait:900 release:clear", ""],
  ["a number has a sign and no letters", TextField.NUMERIC, "2 2 pound star", "-22"],
  ["a number stays an int", TextField.NUMERIC, "9 ".repeat(11), "999999999"],
  ["a decimal has one point", TextField.DECIMAL, "1 pound 5 pound", "1.5"],
  ["a phone number has a plus", TextField.PHONENUMBER, "star star 4 4 pound", "+44#"],
  ["uneditable text stays as it is", TextField.UNEDITABLE, "2 3", ""],
])("%s", (_name, constraints, keys, text) => {
  const { phone, screen } = box(constraints);
  phone.keys(keys);
  expect(screen.getString()).toBe(text);
});

test("the last place of a full field can still be stepped through", () => {
  const { phone, screen } = box(TextField.ANY, "a", 2);
  phone.keys("2 2 2 3");
  expect(screen.getString()).toBe("ac");
});

test("a real keyboard types what fits, and is asked for only while a field has the focus", () => {
  const { phone, screen, heard } = show(
    () => new Form("F", [new TextField("n", "", 4, TextField.NUMERIC), new Gauge(null, true, 1, 0)]),
  );
  phone.send({ type: "text", text: "1 2a3456" }).keys("down").send({ type: "text", text: "7" }).advance(100);
  expect([screen.get(0).getString(), heard]).toEqual(["1234", ["changed n"]]);
  expect(phone.requests.map(({ active }) => active)).toEqual([true, false]);
});

test("a password shows only the letter that is being chosen", () => {
  const { phone } = box(TextField.PASSWORD, "xy");
  expect(phone.keys("2").text()).toContain("**a");
  expect(phone.advance(1000).text()).toContain("***");
});

test("the caret moves by lines and by taps, and is kept in view", () => {
  const { phone, screen } = box(TextField.ANY, numbered(30).join("\n"), 500);
  expect(phone.text()).toContain("Row 29");
  phone.keys("up ".repeat(29));
  expect([screen.getCaretPosition(), phone.text().includes("Row 0")]).toEqual([5, true]);
  phone.keys("tap:8,63");
  expect(screen.getCaretPosition()).toBe(6);
});

test("the game's edits move the caret with the text", () =>
  onPhone(() => {
    const field = new TextField(null, "bd", 8, TextField.ANY);
    const chars = new Uint16Array(8);
    field.insert("a", -5);
    field.insert(Uint16Array.of(0, 99), 1, 1, 2);
    field.insert("ef", 99);
    field.delete(0, 1);
    expect([field.getString(), field.getCaretPosition(), field.getChars(chars), chars[0]]).toEqual(["bcdef", 5, 5, 98]);
    expect([field.setMaxSize(2), field.getString(), field.getCaretPosition()]).toEqual([2, "bc", 2]);
    field.setConstraints(TextField.NUMERIC);
    expect(field.size()).toBe(0);
  }));

test("text that breaks the size or the constraints is refused", () =>
  onPhone(() => {
    const field = new TextField(null, "12", 3, TextField.NUMERIC);
    expect(() => field.setString("-")).toThrow(IllegalArgumentException);
    expect(() => new TextField(null, "-.", 3, TextField.DECIMAL)).toThrow(IllegalArgumentException);
    expect(() => field.setString("1234")).toThrow(IllegalArgumentException);
    expect(() => field.insert("x", 0)).toThrow(IllegalArgumentException);
    expect(() => field.delete(1, 2)).toThrow(StringIndexOutOfBoundsException);
    expect(() => new TextBox(null, null, 0, TextField.ANY)).toThrow(IllegalArgumentException);
    expect(() => new TextBox(null, null, 1, 6)).toThrow(IllegalArgumentException);
    expect(field.getString()).toBe("12");
  }));

test("the game never sees a number that is only a sign", () => {
  const { phone, screen, heard, act } = show(() => new Form("F", [new TextField("n", "", 4, TextField.NUMERIC)]));
  const field = screen.get(0);
  expect(phone.keys("star").text()).toContain("-");
  const seen = [field.getString(), field.size(), field.getCaretPosition(), field.getChars(new Uint16Array(0))];
  expect([seen, heard]).toEqual([["", 0, 0, 0], []]);
  expect([phone.keys("5") && field.getString(), heard]).toEqual(["-5", ["changed n"]]);
  phone.keys("clear");
  act(() => field.insert("7", 0));
  expect(field.getString()).toBe("7");
});

test("each time that editing starts, the game's input mode replaces the player's", () => {
  const { phone, screen } = show(() => {
    const field = new TextField(null, "", 9, TextField.ANY);
    field.setInitialInputMode("MIDP_UPPERCASE_LATIN");
    return new Form("F", [field, new Gauge(null, true, 1, 0)]);
  });
  phone.keys("2 pound 3 down up 4");
  expect(screen.get(0).getString()).toBe("A3G");
});
