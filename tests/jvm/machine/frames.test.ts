/** Java threads as the kernel sees them: their time, their stacks and their failures. */
import { expect, test, vi } from "vitest";
import { System } from "../../../runtime/java/lang/system.ts";
import { PRINT, program } from "../../support/assembler.ts";
import { readClasses, runJava, startJava } from "../../support/java.ts";

const SLEEP = "lconst_1 ; invokestatic java/lang/Thread sleep (J)V";

test("an endless loop gives the host its turn", () => {
  const { phone } = startJava("Main", program("again: goto again"));
  phone.runUntil(100);
  expect(phone.now).toBeGreaterThanOrEqual(100);
  expect(phone.now).toBeLessThan(125);
});

test("a loop runs about 20 million bytecodes in a second of the phone's time", () => {
  // Four million passes of five bytecodes.
  const code = `sipush 2000 ; dup ; imul ; istore 1 ; again: iinc 1 -1 ; nop ; nop ; iload 1 ; ifgt again`;
  expect(runJava("Main", program(code)).now).toBeCloseTo(1000, -1);
});

test("an uncaught exception names the Java methods that it came through, across a wait", () => {
  const members = {
    "static outer ()V": "invokestatic Main waits ()V ; return",
    "static waits ()V": `${SLEEP} ; invokestatic Main inner ()V ; return`,
    "static inner ()V": "iconst_1 ; iconst_0 ; idiv ; return",
  };
  const { errors, status } = runJava("Main", program("invokestatic Main outer ()V", members));
  expect(errors.join().split(/\n\s*/)).toEqual([
    "java.lang.ArithmeticException: / by zero",
    "at Main.inner",
    "at Main.waits",
    "at Main.outer",
    "at Main.main",
  ]);
  expect(status).toBe("running");
});

test("an exception from the API names the Java method that called it", () => {
  const { errors } = runJava(
    "Main",
    program("aconst_null ; invokestatic java/lang/System getProperty (Ljava/lang/String;)Ljava/lang/String;"),
  );
  expect(errors).toEqual(["java.lang.NullPointerException: key is null\n    at Main.main"]);
});

test("a game cannot catch a bug of the runtime, which stops the phone", () => {
  const broken = vi.spyOn(System, "gc").mockImplementation(() => {
    throw new TypeError("our bug");
  });
  const result = runJava(
    "Main",
    program(`a: invokestatic java/lang/System gc ()V ; return ; b: iconst_1 ; ${PRINT} ; catch a b b`),
  );
  broken.mockRestore();
  expect(result).toMatchObject({
    status: "crashed",
    output: [],
    errors: [expect.stringContaining("TypeError: our bug")],
  });
});

test("a class initialiser that waits for ever ends with an error", () => {
  const others = { Stuck: { "static <clinit> ()V": `again: ${SLEEP} ; goto again`, "static x I": null } };
  const { errors } = runJava("Main", program("getstatic Stuck x I", {}, others), { ms: 1e9 });
  expect(errors).toEqual([expect.stringContaining("Stuck.<clinit> never ends")]);
});

test("two phones that take turns run as each does alone", () => {
  const classes = readClasses();
  const alone = runJava("Threads", classes);
  const phones = [startJava("Threads", classes), startJava("Threads", classes)];
  for (let time = 0; time < alone.now + 7; time += 7) for (const { phone } of phones) phone.runUntil(time);
  for (const { lines } of phones) expect(lines("out")).toEqual(alone.output);
});

const BIG = "sipush 1000 ; dup ; imul";
const VECTOR = `new java/util/Vector ; dup ; invokespecial java/util/Vector <init> ()V ; dup ; ${BIG}
  invokevirtual java/util/Vector setSize (I)V`;

test.each([
  [
    "copying",
    `${BIG} ; newarray 8 ; iconst_0 ; dup2 ; ${BIG}
    invokestatic java/lang/System arraycopy (Ljava/lang/Object;ILjava/lang/Object;II)V`,
  ],
  ["searching", `${VECTOR} ; ldc_w s ; invokevirtual java/util/Vector contains (Ljava/lang/Object;)Z`],
  ["shifting", `${VECTOR} ; iconst_0 ; invokevirtual java/util/Vector removeElementAt (I)V`],
  [
    "hashing",
    `new java/lang/String ; dup ; ${BIG} ; newarray 5 ; invokespecial java/lang/String <init> ([C)V
    invokevirtual java/lang/String hashCode ()I`,
  ],
])("%s a million elements takes the phone's time, so a loop of it is pre-empted", (_, code) => {
  const { now, errors } = runJava("Main", program(code));
  expect(errors).toEqual([]);
  expect(now).toBeGreaterThan(12);
});
