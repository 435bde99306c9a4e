/** What a port reads like, and what it says when it cannot be exact. */
import { describe, expect, test } from "vitest";
import { midlet, porter } from "../../support/port.ts";

const { translate, run, typeErrors } = porter();
const codeOf = async (members, options) =>
  (await translate({ "Main.java": midlet("", members) }, options)).files.get("src/Main.ts");

test("every comment is kept, in its order", async () => {
  const java = `/* 1 */ package a; // 2
    import java.util.*; /** 3 */ ${midlet(
      "// 9\n",
      `int a = 1, b; // 4
      /** 5 */ static int[] table = { 1, // 6
        2 /* 7 */ }; static { /* 8 */ }`,
    ).replace(
      /}$/,
      "void f(int n) { switch (n) { // 10\n case 1: /* 11 */ break; } if (n > 0) { } else { /* 12 */ } } // 13\n}",
    )} // 14`;
  const code = (await translate({ "Main.java": java })).files.get("src/Main.ts");
  const numbers = [...code.matchAll(/\/[/*]\*? (\d+)/g)].map((match) => Number(match[1]));
  // A static block goes to the end of its class.
  expect(numbers.filter((n) => n !== 8)).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14]);
  expect(numbers).toContain(8);
});

test("a number is wrapped only where it may overflow", async () => {
  const members = `int lives = 3, hash; byte level;
    int f(int[] a) { int n = 0; for (int i = 0; i < a.length; i++) n += i & 3; lives--; hash = hash * 31 + n; level++; return n / 2; }`;
  const code = await codeOf(members);
  for (const line of ["i++", "n += i & 3;", "this.lives--;", "(this.hash * 31 + n) | 0;", "byte(this.level + 1)"]) {
    expect(code).toContain(line);
  }
  const cautious = await codeOf(members, { wrapsCounters: true });
  expect(cautious).toContain("this.lives = (this.lives - 1) | 0;");
  expect(cautious).toContain("i++");
});

test("a long is a bigint only if it needs to be", async () => {
  const code = await codeOf("long last, seed = 1; void f() { last = System.currentTimeMillis(); seed *= 1000003; }");
  expect(code).toContain("last = 0;");
  expect(code).toContain("seed = 1n;");
});

test("only what may wait is a generator, and only a lock that is held over a wait is kept", async () => {
  const code = await codeOf(`final Object a = new Object(), b = new Object();
    void nap() throws Exception { synchronized (a) { Thread.sleep(1); } }
    void queue() { synchronized (a) { } }
    void free() { synchronized (b) { toString(); } }`);
  expect(code.match(/\*\w+(?=\()/g)).toEqual(["*nap", "*queue"]);
  expect(code).not.toContain("enter(this.b)");
});

test("a MIDlet whose constructor waits, with a loop that only repaints, is paced by its frames", async () => {
  const { phone } = await run({
    "Main.java": `import javax.microedition.lcdui.*;
      public class Main extends javax.microedition.midlet.MIDlet implements Runnable, CommandListener, ItemCommandListener {
        int frames; String made = "no";
        Canvas canvas = new Canvas() { protected void paint(Graphics g) { frames++; } };
        public Main() throws Exception { Thread.sleep(10); made = "yes"; }
        public void commandAction(Command c, Displayable d) { System.out.println("screen"); }
        public void commandAction(Command c, Item i) { System.out.println("item"); }
        public void run() {
          while (frames < 30) canvas.repaint();
          ((ItemCommandListener) this).commandAction(null, new Spacer(1, 1));
          System.out.println(made);
          notifyDestroyed();
        }
        protected void startApp() { Display.getDisplay(this).setCurrent(canvas); new Thread(this).start(); }
        protected void pauseApp() {} protected void destroyApp(boolean u) {} }`,
  });
  expect(phone).toMatchObject({ output: ["item", "yes"], errors: [], status: "exited" });
  expect(typeErrors()).toBe("");
});

test("a place that may differ is marked in the code and listed", async () => {
  const { files, notes } = await translate({
    "Main.java": midlet(
      "",
      'boolean f(String s) {\nreturn s == "OK"; }\nObject g() { return getClass().getResourceAsStream("/a"); }',
    ),
  });
  expect(notes).toEqual([
    "Main.java:3: this compares the strings' text, where Java's == asked whether they were the same object.",
    'Main.java:4: "/a" is not among the resources.',
  ]);
  expect(files.get("src/Main.ts")).toMatch(/\/\/ Port: this compares.*\n\s+return s === "OK";/);
});

test("== on two Objects is marked, since they may be strings, and on any other class it is not", async () => {
  const members = "boolean f(Object a, Object b) {\nreturn a == this || a == null\n|| a != b; }";
  const { notes } = await translate({ "Main.java": midlet("", members) });
  expect(notes).toEqual([expect.stringMatching(/^Main\.java:4: if both are strings, this compares their text/)]);
});

describe("what cannot be translated is named once, by its line", () => {
  test.each([
    ["java.util.Vector<String> v;", "a generic type is not supported"],
    ["void f(int[] a) { for (int n : a) { } }", "this enhanced for statement is not supported"],
    ["enum Kind { A }", "this enum declaration is not supported"],
    ["native void f();", "a native method"],
    ["void f() { int n = ; }", "this is not valid Java"],
    ['void f() { "a".split("b"); }', "this phone's java.lang.String has no method split(String)."],
    ["org.kxml.Parser p; void f() { p.next(); p = null; }", "org.kxml.Parser is neither in the project's sources nor"],
    ["javax.microedition.io.CommConnection serial;", "javax.microedition.io.CommConnection cannot be used"],
  ])("%s", async (member, message) => {
    const error = await translate({ "src/Main.java": midlet("", member) }).catch((thrown) => thrown);
    expect(error.message.split("\n")).toEqual([expect.stringContaining(`src/Main.java:2: ${message}`)]);
  });
});

test("a name that was refused in an unused file does not hide the game's own, nor its faults", async () => {
  const spare =
    "class Spare extends javax.microedition.lcdui.Form { Absent size, nothing; Spare(Absent a) { super(null); } }";
  const port = (statement) => translate({ "Main.java": midlet(statement), "Spare.java": spare });
  expect((await port("new java.util.Vector().size();")).omissions).toEqual([
    expect.stringContaining("Absent is neither"),
  ]);
  await expect(port("nothing();")).rejects.toThrow("Main.java:3: Main has no method nothing().");
  await expect(port("new Spare(null);")).rejects.toThrow(/^Spare.java:1: Absent is neither.*$/);
});

test("a file that the game does not use is left out if it cannot be translated", async () => {
  const { files, omissions } = await translate({
    "src/Main.java": midlet(""),
    "src/Spare.java": "class Spare { int enum, to; }",
    "src/Editor.java": "import javax.swing.*; class Editor extends JFrame { }",
  });
  expect([...files.keys()].filter((path) => path.startsWith("src/"))).toEqual(["src/Main.ts", "src/Spare.ts"]);
  expect(omissions).toEqual([expect.stringMatching(/^src\/Editor\.java:1: JFrame is neither.*from javax\.swing\.$/)]);
});
