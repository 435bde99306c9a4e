/** Overrides of the API's methods that have other types in TypeScript. */
import { expect, test } from "vitest";
import { iterable } from "../../../runtime/java/language/iterable.ts";
import { midlet, porter } from "../../support/port.ts";

const { run, typeErrors } = porter();

async function printed(statements, classes) {
  const main = midlet(`try { ${statements} } catch (Exception e) { System.out.println(e); }`);
  const imports = "import java.io.*; import java.util.*; import javax.microedition.lcdui.*;";
  const { phone, notes } = await run({ "Main.java": `${imports} ${main} ${classes}` });
  expect(phone.errors).toEqual([]);
  return { output: phone.output, notes };
}

test("an enumeration of a game's own comes back as that very object", async () => {
  const { output } = await printed(
    `Vector v = new Once(); Hashtable h = new Keyless(); h.put("k", "v");
    System.out.println((v.elements() == v) + " " + v.elements().nextElement() + " " + h.keys() + " " + h.elements().nextElement());`,
    `class Once extends Vector implements Enumeration {
      public Enumeration elements() { return this; }
      public boolean hasMoreElements() { return true; }
      public Object nextElement() { return "one"; } }
    class Keyless extends Hashtable {
      public Enumeration keys() { return null; }
      public Enumeration elements() { return super.keys(); } }`,
  );
  expect(output).toEqual(["true one null k"]);
  let left = 2;
  expect([...iterable({ hasMoreElements: () => left > 0, nextElement: () => left-- })]).toEqual([2, 1]);
});

test("an override that gives a long is called through the API's type, and keeps every bit", async () => {
  const methods = [
    ..."boolean Boolean,byte Byte,char Char,short Short,int Int,int UnsignedByte,float Float,double Double,String UTF"
      .split(",")
      .map((each) => `${each.replace(" ", " read")}()`),
    "int skipBytes(int n)",
    "void readFully(byte[] b)",
  ];
  const { output } = await printed(
    `Random r = new Loaded(); DataInput in = new Input();
    System.out.println(r.nextLong() + " " + new Loaded().nextLong() + " " + in.readLong() + " " + DataInputStream.readUTF(in));`,
    `class Loaded extends Random { public long nextLong() { return Long.MAX_VALUE - 2; } }
    abstract class Base implements DataInput { ${methods.map((it) => `public ${it} { throw new Error(); }`).join("\n")} }
    class Input extends Base {
      public long readLong() { return Long.MIN_VALUE + 1; }
      public int readUnsignedShort() { return 1; }
      public void readFully(byte[] b, int at, int count) { b[at] = 'x'; } }`,
  );
  expect(output).toEqual(["9223372036854775805 9223372036854775805 -9223372036854775807 x"]);
});

test("a DateField's overrides get and give dates, and the port says that they are copies", async () => {
  const { output, notes } = await printed(
    `Late late = new Late(); DateField field = late;
    System.out.println(field.getDate());
    field.setDate(new Date(60000));
    System.out.println(field.getDate().getTime() + " " + late.getDate().getTime());
    field.setDate(null);
    System.out.println(late.getDate());`,
    `class Late extends DateField {
      Late() { super("", DATE_TIME); }
      public void setDate(Date d) { super.setDate(d == null ? null : new Date(d.getTime() + 60000)); }
      public Date getDate() { Date d = super.getDate(); return d == null ? null : new Date(d.getTime() + 1); } }`,
  );
  expect(output).toEqual(["null", "120001 120001", "null"]);
  expect(notes).toEqual(Array(2).fill(expect.stringContaining("a copy of the date")));
});

test("all of these pass tsc", () => {
  expect(typeErrors()).toBe("");
});
