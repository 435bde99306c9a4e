import { DateField, Form } from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { show } from "./support.ts";

const utc = (text) => Date.parse(`${text}Z`);

test("each mode keeps its own part of a date, in the field's time zone", () =>
  onPhone(() => {
    const field = new DateField(null, DateField.DATE_TIME, 120);
    expect(field.getDate()).toBeNull();
    field.setDate(utc("2005-06-01T23:30:45"));
    expect(field.getDate()).toBe(utc("2005-06-01T23:30"));
    field.setInputMode(DateField.TIME);
    expect(field.getDate()).toBe(utc("1969-12-31T23:30"));
    field.setDate(utc("2005-06-01T12:00"));
    expect(field.getDate()).toBeNull();
    field.setInputMode(DateField.DATE);
    field.setDate(utc("2005-06-01T23:30"));
    expect(field.getDate()).toBe(utc("2005-06-01T22:00"));
  }));

test.each([
  ["starts from the phone's date", DateField.DATE_TIME, "fire fire", "2005-06-01T12:00", "1 Jun 2005 12:00"],
  ["turns its wheels", DateField.DATE, "fire down right up soft1", "2005-07-30T00:00", "30 Jul 2005"],
  [
    "takes digits, and holds the day to its month",
    DateField.DATE,
    "fire 3 1 0 2 2 0 0 4 fire",
    "2004-02-29T00:00",
    "29 Feb 2004",
  ],
  ["works by touch", DateField.TIME, "tap:50,48 tap:75,138 tap:100,178 tap:20,200", "1970-01-01T13:59", "13:59"],
])("the picker %s", (_name, mode, keys, date, text) => {
  const { phone, screen, heard } = show(() => new Form("F", [new DateField("When", mode)]));
  expect(phone.keys(keys).text()).toEqual(["F", "When", text]);
  expect([screen.get(0).getDate(), heard]).toEqual([utc(date), ["changed When"]]);
});
