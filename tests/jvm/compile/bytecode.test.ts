/** Bytecode that obfuscators write and compilers do not. The expected values are worked from the JVM specification. */
import { expect, test } from "vitest";
import { constructorFor, PRINT, PRINT_OBJECT, program } from "../../support/assembler.ts";
import { runJava } from "../../support/java.ts";

const SLOW = { frameMs: 33, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 0.1 };
const SLEEP = "lconst_1 ; invokestatic java/lang/Thread sleep (J)V";

/** Runs the program at a phone's pace, and again so slowly that it pauses wherever it can. */
function output(...parts) {
  const files = program(...parts);
  const [usual, slow] = [{}, { pace: SLOW, ms: 1e9 }].map((setup) => runJava("Main", files, setup));
  expect(usual.errors).toEqual([]);
  expect(slow.output).toEqual(usual.output);
  return usual.output.join(" ");
}

const push = (...values) => values.map((value) => `sipush ${value}`).join(" ; ");
const print = (count) => `${PRINT}\n`.repeat(count);

test.each([
  ["swap", 4, "3 4 2 1"],
  ["dup_x1", 5, "4 3 4 2 1"],
  ["dup_x2", 5, "4 3 2 4 1"],
  ["dup2", 6, "4 3 4 3 2 1"],
  ["dup2_x1", 6, "4 3 2 4 3 1"],
  ["dup2_x2", 6, "4 3 2 1 4 3"],
  ["pop2", 2, "2 1"],
])("%s moves slots, also across a jump and a wait", (op, count, expected) => {
  const code = `${push(1, 2, 3, 4)} ; goto a ; a: ${op} ; goto b ; b: ${SLEEP} ; ${print(count)}`;
  expect(output(code)).toBe(expected);
});

test("values that swap places on every pass of a loop stay apart", () => {
  const code = `${push(1, 2, 3)} ; istore 1 ; loop: swap ; iinc 1 -1 ; iload 1 ; ifgt loop ; ${print(2)}`;
  expect(output(code)).toBe("1 2");
});

test("a value on the stack keeps what its local was when it was loaded", () => {
  expect(output(`${push(7)} ; istore 1 ; iload 1 ; iinc 1 5 ; iload 1 ; isub ; ${PRINT}`)).toBe("-5");
});

test("wide reaches far locals and adds large steps", () => {
  const code = `${push(5)} ; istore 300 ; iinc 300 -1000 ; iload 300 ; i2l ; lstore 301 ; lload 301 ; l2i ; ${PRINT}
    jsr_w sub ; goto_w end ; sub: astore 399 ; ${push(9)} ; ${PRINT} ; ret 399 ; end: nop`;
  expect(output(code)).toBe("-995 9");
});

test("comparisons are values too", () => {
  const NAN = "fconst_0 ; fconst_0 ; fdiv";
  const code = `${NAN} ; fconst_1 ; fcmpl ; ${NAN} ; fconst_1 ; fcmpg ; lconst_0 ; lconst_1 ; lcmp ; dconst_1 ; dconst_1 ; dcmpg`;
  expect(output(`${code} ; ${print(4)}`)).toBe("0 -1 1 -1");
});

test("a loop may have two ways in", () => {
  const count = `iconst_0 ; istore 1 ; iload 0 ; ifeq second
    first: iinc 1 1
    second: iinc 1 10 ; ${SLEEP} ; iload 1 ; bipush 40 ; if_icmplt first
    iload 1 ; ireturn`;
  const code = `iconst_0 ; invokestatic Main count (I)I ; ${PRINT} ; iconst_1 ; invokestatic Main count (I)I ; ${PRINT}`;
  expect(output(code, { "static count (I)I": count })).toBe("43 44");
});

test("a loop may be made of a handler alone", () => {
  const code = `iconst_0 ; istore 1 ; aconst_null
    again: pop ; iinc 1 1 ; iload 1 ; iconst_5 ; if_icmpeq end ; aconst_null ; athrow
    end: iload 1 ; ${PRINT} ; catch again end again`;
  expect(output(code)).toBe("5");
});

test("subroutines may share a slot, keep values on the stack, and return two levels at once", () => {
  const code = `${push(1)} ; jsr double ; jsr double ; ${PRINT} ; jsr outer ; ${push(3)} ; ${PRINT} ; jsr plain ; goto end
    double: astore 1 ; dup ; iadd ; ret 1
    plain: astore 1 ; ${SLEEP} ; ret 1
    outer: astore 2 ; jsr inner ; ${push(99)} ; ${PRINT} ; return
    inner: astore 3 ; ret 2
    end: nop`;
  expect(output(code)).toBe("4 3");
});

test("a method with hundreds of branches and waits does not nest deeply", () => {
  const steps = Array.from(
    { length: 600 },
    (_, i) => `iload 1 ; sipush ${i} ; if_icmpne n${i} ; iinc 1 2 ; n${i}: ${SLEEP}`,
  );
  expect(output(`iconst_0 ; istore 1 ; ${steps.join("\n")} ; iload 1 ; ${PRINT}`)).toBe("600");
});

test("an expression of thousands of terms does not nest deeply", () => {
  expect(output(`iconst_0 ; ${"iconst_2 ; iadd\n".repeat(8000)} ${PRINT}`)).toBe("16000");
});

test("members may differ only in type, or in the type that they return", () => {
  const members = {
    "static a I": null,
    "static a B": null,
    "static a ()I": "iconst_1 ; ireturn",
    "static a ()B": "iconst_2 ; ireturn",
  };
  const code = `invokestatic Main a ()I ; putstatic Main a I ; invokestatic Main a ()B ; putstatic Main a B
    getstatic Main a B ; getstatic Main a I ; ${print(2)}`;
  expect(output(code, members)).toBe("1 2");
});

test.each([
  "__proto__",
  "constructor",
  "if",
  "toString",
  "next",
  "%22%5D);throw%201;//",
  "%60$%7Bx%7D%5C%0A*/%E2%80%A8",
])("a field, a method and a string may be called %s", (name) => {
  const member = (value) => ({
    [`public ${name} ()I`]: `aload 0 ; getfield A ${name} I ; bipush ${value} ; iadd ; ireturn`,
  });
  const others = {
    "public A": { ...constructorFor(), [`${name} I`]: null, ...member(1) },
    "public B A": { ...constructorFor("A"), ...member(2) },
  };
  const code = `new B ; dup ; invokespecial B <init> ()V ; invokevirtual A ${name} ()I ; ${PRINT}
      ldc_w ${name} ; invokevirtual java/lang/String length ()I ; ${PRINT}`;
  expect(output(code, {}, others)).toBe(`2 ${decodeURIComponent(name).length}`);
});

test("a call to a superclass starts from the nearest one, whichever the instruction names", () => {
  const name = (text) => ({ "public name ()Ljava/lang/Object;": `ldc_w ${text} ; areturn` });
  const others = {
    "public A": { ...constructorFor(), ...name("a") },
    "public B A": { ...constructorFor("A"), ...name("b") },
    "public C B": {
      ...constructorFor("B"),
      "public name ()Ljava/lang/Object;": "aload 0 ; invokespecial A name ()Ljava/lang/Object; ; areturn",
    },
  };
  const code = `new C ; dup ; invokespecial C <init> ()V ; invokevirtual A name ()Ljava/lang/Object; ; ${PRINT_OBJECT}`;
  expect(output(code, {}, others)).toBe("b");
});

test.each([
  ["pops an empty stack", "pop"],
  ["adds a float to an int", "fconst_0 ; iconst_0 ; iadd"],
  ["splits a long", "lconst_0 ; dup"],
  ["jumps with two different stacks", "iconst_1 ; ifeq a ; iconst_0 ; a: nop"],
  ["stores an object in an array of ints", "iconst_1 ; newarray 10 ; iconst_0 ; ldc_w s ; aastore"],
  ["uses an object before its constructor", "new java/util/Vector ; invokevirtual java/util/Vector capacity ()I"],
  [
    "calls a string's method on another object",
    "new java/lang/Object ; dup ; invokespecial java/lang/Object <init> ()V ; invokevirtual java/lang/String length ()I",
  ],
])("code that %s fails with VerifyError", (_, code) => {
  expect(runJava("Main", program(code)).errors).toEqual([
    expect.stringMatching(/^java\.lang\.VerifyError: Main.main is damaged/),
  ]);
});
