import {
  ArrayIndexOutOfBoundsException,
  EmptyStackException,
  Hashtable,
  Integer,
  NoSuchElementException,
  NullPointerException,
  OutOfMemoryError,
  Stack,
  Vector,
} from "candybar";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readClasses, runJava, startJava } from "../../support/java.ts";
import { onPhone } from "../../support/phone.ts";

class Point {
  constructor(x) {
    this.x = x;
  }
  equals(other) {
    return other instanceof Point && other.x === this.x;
  }
  hashCode() {
    return this.x % 3;
  }
}

describe("Vector", () => {
  test("follows an array through any changes, with no phone running", () => {
    const change = fc.tuple(
      fc.constantFrom("insert", "remove", "set", "drop"),
      fc.nat(40),
      fc.constantFrom("a", "b", null),
    );
    fc.assert(
      fc.property(fc.array(change, { size: "large", maxLength: 80 }), (changes) => {
        const [vector, array] = [new Vector(0, 3), []];
        for (const [what, at, value] of changes) {
          const index = at % (array.length + 1);
          if (what === "insert") {
            vector.insertElementAt(value, index);
            array.splice(index, 0, value);
          } else if (what === "drop") {
            expect(vector.removeElement(value)).toBe(array.includes(value));
            if (array.includes(value)) array.splice(array.indexOf(value), 1);
          } else if (index === array.length) {
            expect(() => vector.removeElementAt(index)).toThrow(ArrayIndexOutOfBoundsException);
          } else if (what === "remove") {
            vector.removeElementAt(index);
            array.splice(index, 1);
          } else {
            vector.setElementAt(value, index);
            array[index] = value;
          }
          expect([[...vector.elements()], vector.lastIndexOf(value)]).toEqual([array, array.lastIndexOf(value)]);
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("asks an element's own equals, and writes its elements as Java does", () => {
    const vector = new Vector();
    for (const element of [null, new Integer(1), new Point(4), "x"]) vector.addElement(element);
    expect([vector.indexOf(new Point(4)), vector.contains(new Integer(1)), vector.contains(1)]).toEqual([
      2,
      true,
      false,
    ]);
    vector.removeElementAt(2);
    expect(`${vector}`).toBe("[null, 1, x]");
  });

  test("throws what Java throws", () => {
    expect(() => new Vector().firstElement()).toThrow(NoSuchElementException);
    expect(() => new Vector().elements().nextElement()).toThrow(NoSuchElementException);
    expect(() => new Vector().elementAt(NaN)).toThrow(ArrayIndexOutOfBoundsException);
    expect(() => new Vector().copyInto(null)).toThrow(NullPointerException);
    expect(() => new Vector(1 << 30)).toThrow(OutOfMemoryError);
    expect(() => new Stack().pop()).toThrow(EmptyStackException);
  });
});

describe("Hashtable", () => {
  test("has HotSpot's order, also after it has grown", () => {
    const table = new Hashtable();
    for (const word of "one two three four five six seven eight nine ten eleven twelve".split(" ")) table.put(word, 0);
    expect([...table.keys()].join(" ")).toBe("three six ten seven nine one five four twelve eleven two eight");
  });

  test("asks a key's own equals and hashCode, and refuses null", () => {
    const table = new Hashtable();
    for (let x = 0; x < 9; x++) table.put(new Point(x), x);
    expect([table.put(new Point(0), 10), table.remove(new Point(3)), table.get(new Point(3))]).toEqual([0, 3, null]);
    expect([table.size(), table.get(new Point(6)), table.contains(10)]).toEqual([8, 6, true]);
    expect(() => table.put("key", null)).toThrow(NullPointerException);
    expect(() => table.get(null)).toThrow(NullPointerException);
  });

  test("keys with no hashCode have the same order in every run with one seed", () => {
    const order = (seed) =>
      onPhone(
        () => {
          const table = new Hashtable();
          for (let i = 0; i < 12; i++) table.put({}, i);
          return [...table.elements()];
        },
        { seed },
      );
    expect(order(5)).toEqual(order(5));
    expect(order(5)).not.toEqual(order(6));
  });
});

test("a cartridge's collections cost nothing to a .jar in the same process", () => {
  const classes = readClasses();
  const pace = { frameMs: 33, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 20 };
  const alone = runJava("Utilities", classes, { pace });
  const { phone, lines } = startJava("Utilities", classes, { pace });
  while (phone.nextDue < Infinity) {
    phone.runUntil(Infinity, () => true);
    onPhone(() => {
      const stack = new Stack();
      for (let i = 0; i < 50; i++) stack.insertElementAt(`${i}`, 0);
      expect(stack.search("49")).toBe(50);
    });
  }
  expect([phone.now, lines("out")]).toEqual([alone.now, alone.output]);
});
