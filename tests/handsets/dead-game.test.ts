/** Bytecode that loses a thread for want of a class, and bytecode that never waits. */
import { describe, expect, test } from "vitest";
import { openSuite } from "../../runtime/formats/suite.ts";
import { explainLack } from "../../runtime/handsets/lacks.ts";
import { requireHandset } from "../../runtime/handsets/setup.ts";
import { HeadlessPhone } from "../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor } from "../../runtime/hosts/headless/load.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { jarOf } from "../formats/support.ts";
import { assemble, constructorFor } from "../support/assembler.ts";
import { LIGHT } from "./support.ts";

const LCDUI = "javax/microedition/lcdui";
const MIDLET = "javax/microedition/midlet/MIDlet";
const REPAINT = "aload 0 ; invokevirtual a/Field repaint ()V";
const COUNT = "getstatic a/Field n I ; iconst_1 ; iadd ; putstatic a/Field n I";
const SHOW_COUNT = `aload 1 ; iconst_m1 ; invokevirtual ${LCDUI}/Graphics setColor (I)V
  aload 1 ; iconst_0 ; iconst_0 ; bipush 99 ; bipush 99 ; invokevirtual ${LCDUI}/Graphics fillRect (IIII)V
  aload 1 ; iconst_0 ; invokevirtual ${LCDUI}/Graphics setColor (I)V
  aload 1 ; getstatic a/Field n I ; invokestatic java/lang/String valueOf (I)Ljava/lang/String;
  iconst_0 ; iconst_0 ; iconst_0 ; invokevirtual ${LCDUI}/Graphics drawString (Ljava/lang/String;III)V`;

/** A canvas that shows a count, with `run` on a thread of its own. */
async function start({ run, keyPressed, revision = DEFAULT_SETUP.revision }) {
  const classes = assemble({
    [`public a/Main ${MIDLET}`]: {
      ...constructorFor(MIDLET),
      "startApp ()V": `new a/Field ; dup ; invokespecial a/Field <init> ()V ; astore 1
        aload 0 ; invokestatic ${LCDUI}/Display getDisplay (L${MIDLET};)L${LCDUI}/Display;
        aload 1 ; invokevirtual ${LCDUI}/Display setCurrent (L${LCDUI}/Displayable;)V
        new java/lang/Thread ; dup ; aload 1 ; invokespecial java/lang/Thread <init> (Ljava/lang/Runnable;)V
        invokevirtual java/lang/Thread start ()V ; return`,
    },
    [`a/Field ${LCDUI}/Canvas java/lang/Runnable`]: {
      "static n I": null,
      ...constructorFor(`${LCDUI}/Canvas`),
      [`paint (L${LCDUI}/Graphics;)V`]: `${SHOW_COUNT}\nreturn`,
      "public run ()V": `${run}\nreturn`,
      ...(keyPressed && { "keyPressed (I)V": `${keyPressed}\nreturn` }),
    },
  });
  const suite = openSuite(jarOf(classes));
  return new HeadlessPhone(suite, { ...DEFAULT_SETUP, revision }, await factoryFor(suite));
}

describe("after a thread dies for want of a class", () => {
  const LOADER = `${REPAINT} ; ${REPAINT} ; ${LIGHT}`;

  test("a game whose loader it was is ended, and the reason is kept", async () => {
    const phone = (await start({ run: LOADER, keyPressed: "nop" })).advance(3000);
    expect(phone.status).toBe("crashed");
    expect(phone._phone.failure).toMatch(/cannot go on after .*NoClassDefFoundError: com\/siemens\/mp\/game\/Light/);
  });

  test("so is a game in which nothing is left to hear a key", async () => {
    expect((await start({ run: LIGHT })).advance(3000).status).toBe("crashed");
  });

  test("a game that may be waiting for a key is ended only when four have done nothing", async () => {
    const phone = (await start({ run: LIGHT, keyPressed: "nop" })).keys("wait:20000 1 2 1 3 wait:3000");
    expect(phone.status).toBe("running");
    expect(phone.keys("fire wait:2000").status).toBe("crashed");
  });

  test("a game that answers to keys plays on, and is watched no longer", async () => {
    const phone = (await start({ run: LIGHT, keyPressed: `${COUNT} ; ${REPAINT}` })).keys(
      "wait:3000 1 2 3 4 5 wait:3000",
    );
    expect([phone.status, phone.text(), phone._phone.nextDue]).toEqual(["running", ["5"], Infinity]);
  });

  test("a game that caught the error plays on", async () => {
    const run = `from: ${LOADER}\nto: return\ncaught: pop\ncatch from to caught`;
    expect((await start({ run })).advance(5000).status).toBe("running");
  });

  test("a run of the first revision goes on as it did", async () => {
    expect((await start({ run: LOADER, revision: 1 })).advance(5000).status).toBe("running");
  });
});

describe("a loop of repaint", () => {
  test("that never waits turns about once a frame", async () => {
    const phone = (await start({ run: `top: ${COUNT} ; ${REPAINT} ; goto top` })).advance(1000);
    const before = Number(phone.text()[0]);
    expect(Number(phone.advance(2000).text()[0]) - before).toBeCloseTo(60, -1);
  });

  test("that sleeps keeps its own pace", async () => {
    const sleep = "iconst_5 ; i2l ; invokestatic java/lang/Thread sleep (J)V";
    const phone = (await start({ run: `top: ${COUNT} ; ${REPAINT} ; ${sleep} ; goto top` })).advance(2000);
    expect(Number(phone.text()[0])).toBeGreaterThan(380);
  });
});

test.for([
  [
    "com/samsung/util/AudioClip (this phone lacks it)",
    "nokia-6630",
    /^Pong was made for a Samsung phone.*Choose a Samsung/,
    "samsung",
  ],
  ["com/nokia/mid/ui/FullCanvas", "siemens-c65", /made for a Nokia phone, and this is the Siemens C65/, "nokia"],
  ["com/samsung/util/Camera", "samsung-x100", /needs a feature of a Samsung phone.*another build/, undefined],
  ["javax/microedition/location/Criteria", "nokia-6630", /needs location \(JSR 179\)/, undefined],
  ["game/Level", "nokia-6630", /A part of Pong is missing/, undefined],
])("the want of %s on %s is put in a player's words", ([name, id, message, maker]) => {
  const lack = explainLack("Pong", `java.lang.NoClassDefFoundError: ${name}\n  at a.b`, requireHandset(id));
  expect([lack.message, lack.maker]).toEqual([expect.stringMatching(message), maker]);
});

test("another error is no want of a class", () => {
  expect(explainLack("Pong", "java.lang.NullPointerException", DEFAULT_SETUP.handset)).toBeNull();
});
