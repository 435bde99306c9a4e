/** Strings, numbers and objects as a port uses them. Expected values are HotSpot's, or worked from the Javadoc. */
import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  Calendar,
  DataInputStream,
  DataOutputStream,
  Double,
  Exception,
  Float,
  InputStreamReader,
  Integer,
  JavaDate,
  Long,
  NullPointerException,
  NumberFormatException,
  Objects,
  OutputStreamWriter,
  PrintStream,
  Random,
  StringBuffer,
  StringIndexOutOfBoundsException,
  Strings,
  System,
  TimeZone,
  UnsupportedEncodingException,
} from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

const longs = fc.bigInt(Long.MIN_VALUE, Long.MAX_VALUE);

test("a long keeps every bit through text, a box and a stream", () => {
  const check = (value, radix) => {
    const bytes = new ByteArrayOutputStream();
    new DataOutputStream(bytes).writeLong(value);
    expect([
      new DataView(bytes.toByteArray().buffer).getBigInt64(0),
      new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readBigLong(),
      Long.parseLong(Long.toString(value, radix), radix),
      new Long(value).longValue(),
      BigInt(`${new Long(value)}`),
    ]).toEqual(Array(5).fill(value));
  };
  fc.assert(fc.property(longs, fc.integer({ min: 2, max: 36 }), check), { seed: 1 });
});

test("writeLong writes a PNG's signature, whether it is spelt with a sign or not", () => {
  const bytes = new ByteArrayOutputStream();
  for (const value of [0x89504e470d0a1a0an, -8552249625308161526n]) new DataOutputStream(bytes).writeLong(value);
  expect(Buffer.from(bytes.toByteArray()).toString("hex")).toBe("89504e470d0a1a0a".repeat(2));
});

test("a number becomes a long as a double does", () => {
  const values = [-1.9, 2 ** 40 + 0.5, NaN, 1e30, -Infinity].map((value) => new Long(value).longValue());
  expect(values).toEqual([-1n, 2n ** 40n, 0n, Long.MAX_VALUE, Long.MIN_VALUE]);
});

test("Random takes and gives whole longs", () => {
  expect([new Random(42).nextBigLong(), new Random(0x123456789abcdef1n).nextBigLong()]).toEqual([
    -5025562857975149833n,
    346109580577580491n,
  ]);
});

test("numbers are read and written as in Java", () => {
  expect([Float.toString(0.1), Double.toString(1e7), Double.toString(Math.fround(0.1))]).toEqual([
    "0.1",
    "1.0E7",
    "0.10000000149011612",
  ]);
  expect([Integer.toHexString(-1), Integer.parseInt("-ff", 16), Double.doubleToLongBits(-2)]).toEqual([
    "ffffffff",
    -255,
    -0x4000000000000000n,
  ]);
  for (const text of ["", " 1", "1.0", "2147483648", null])
    expect(() => Integer.parseInt(text)).toThrow(NumberFormatException);
});

test("Strings throws where JavaScript would forgive", () => {
  expect(() => Strings.charAt("ab", 2)).toThrow(StringIndexOutOfBoundsException);
  expect(() => Strings.substring("ab", 2, 1)).toThrow(StringIndexOutOfBoundsException);
  expect(() => Strings.indexOf("null", null)).toThrow(NullPointerException);
  expect(() => Strings.trim(null)).toThrow(NullPointerException);
  expect(() => Strings.getBytes("a", "Klingon")).toThrow(UnsupportedEncodingException);
  expect([Strings.trim("\u0001a\u00a0 "), Strings.hashCode("hello"), Strings.compareTo("a", "abc")]).toEqual([
    "a\u00a0",
    99162322,
    -2,
  ]);
});

test("a StringBuffer takes any value", () => {
  const buffer = new StringBuffer("<")
    .append(12)
    .append(null)
    .append(true)
    .append(5n)
    .append(Uint16Array.of(97, 98, 99), 1, 1);
  expect(`${buffer.insert(1, new Integer(7)).deleteCharAt(0)}`).toBe("712nulltrue5b");
});

test("an object with no methods of its own has Object's", () => {
  class Ship {
    static javaName = "game.Ship";
  }
  onPhone(() => {
    const ship = new Ship();
    expect(Strings.valueOf(ship)).toBe(`game.Ship@${Integer.toHexString(Objects.hashCode(ship))}`);
    expect([Objects.equals(ship, ship), Objects.equals(ship, new Ship())]).toEqual([true, false]);
  });
  expect(() => Objects.equals(null, null)).toThrow(NullPointerException);
});

test("a game's exception goes by its Java name", () => {
  class Sunk extends Exception {
    static javaName = "game.Sunk";
  }
  expect(`${new Sunk("glug")}`).toBe("game.Sunk: glug");
});

test("a calendar starts at the phone's date, and carries a day over", () => {
  onPhone(() => {
    const calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT+5:30"));
    expect([Calendar.YEAR, Calendar.HOUR_OF_DAY, Calendar.MINUTE].map((field) => calendar.get(field))).toEqual([
      2005, 17, 30,
    ]);
    calendar.set(Calendar.DATE, 31);
    expect([`${calendar.getTime()}`, `${new JavaDate()}`]).toEqual([
      "Fri Jul 01 12:00:00 GMT 2005",
      "Wed Jun 01 12:00:00 GMT 2005",
    ]);
  });
});

test("any text survives a writer and a reader", () => {
  const check = (text, encoding) => {
    const bytes = new ByteArrayOutputStream();
    const writer = new OutputStreamWriter(bytes, encoding);
    for (let i = 0; i < text.length; i++) writer.write(text.charCodeAt(i));
    const reader = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), encoding);
    const chars = new Uint16Array(text.length + 1);
    expect(Strings.fromChars(chars, 0, reader.read(chars))).toBe(text);
  };
  const texts = fc.string({ unit: "grapheme", minLength: 1 });
  fc.assert(fc.property(texts, fc.constantFrom("UTF-8", "UTF-16", "UnicodeLittle"), check), { seed: 1 });
});

test("PrintStream.out shares its line with System.out", () => {
  const log = onPhone(({ seen }) => {
    System.out.print("a");
    PrintStream.out.println(new Long(2));
    return seen.log;
  });
  expect(log).toEqual([{ kind: "out", text: "a2" }]);
});
