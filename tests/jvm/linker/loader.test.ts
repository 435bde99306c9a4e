/** Linking is lazy: what is absent or damaged fails where it is used, as a Java error that names it. */
import { expect, test } from "vitest";
import { findMissing } from "../../../runtime/hosts/headless/jvm.ts";
import { constructorFor, PRINT, PRINT_OBJECT, program } from "../../support/assembler.ts";
import { runJava } from "../../support/java.ts";

const ABSENT = "javax/microedition/location/LocationProvider";
const USE_ABSENT = `invokestatic ${ABSENT} getInstance ()L${ABSENT}; ; pop`;
const run = (...parts) => runJava("Main", program(...parts));
const firstLine = ({ errors }) => errors.join().split("\n")[0];

test("an absent class that is never reached does no harm, and is not listed", () => {
  expect(run(`iconst_0 ; ifeq skip ; ${USE_ABSENT} ; skip: iconst_1 ; ${PRINT}`)).toMatchObject({
    output: ["1"],
    errors: [],
    missing: [],
  });
});

test("an absent API that is reached is listed once, and the error names it", () => {
  const result = run(`a: ${USE_ABSENT} ; return ; b: pop ; ${USE_ABSENT} ; catch a b b java/lang/Error`);
  expect(result.missing).toEqual(["javax.microedition.location.LocationProvider"]);
  expect(firstLine(result)).toBe(`java.lang.NoClassDefFoundError: ${ABSENT} (this phone lacks location (JSR 179))`);
});

test("a probe for a maker's class fails, and is listed", () => {
  const result = run(
    "ldc_w com.siemens.mp.game.Light ; invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;",
  );
  expect(firstLine(result)).toBe("java.lang.ClassNotFoundException: com.siemens.mp.game.Light");
  expect(result.missing).toEqual(["com.siemens.mp.game.Light"]);
});

test("null passes a test for an absent class, and a handler for one catches nothing", () => {
  const code = `aconst_null ; checkcast No ; instanceof No ; ${PRINT}
    a: aconst_null ; athrow ; b: return ; c: ${PRINT_OBJECT} ; catch a b b No ; catch a b c`;
  expect(run(code)).toMatchObject({ output: ["0", "java.lang.NullPointerException"], missing: [] });
});

test.each([
  ["ldc_w s ; invokevirtual java/lang/String isEmpty ()Z", "NoSuchMethodError: java.lang.String.isEmpty()Z"],
  ["getstatic java/lang/System in Ljava/io/InputStream;", "NoSuchFieldError: java.lang.System.in"],
  ["getstatic java/lang/String prototype Ljava/lang/Object;", "NoSuchFieldError: java.lang.String.prototype"],
  ["invokestatic java/lang/Object hashCode ()I", "IncompatibleClassChangeError: java.lang.Object.hashCode()I"],
  ["new java/lang/Runnable", "InstantiationError: java.lang.Runnable"],
  [
    "new Lazy ; dup ; invokespecial Lazy <init> ()V ; invokeinterface java/lang/Runnable run ()V",
    "AbstractMethodError: java.lang.Runnable.run",
  ],
  ["invokestatic Lazy outside ()V", "UnsatisfiedLinkError: Lazy.outside"],
  ["new Orphan", "NoClassDefFoundError: Gone"],
  ["new Loop", "ClassFormatError: Loop is damaged: its superclasses never end"],
  ["new Text", "ClassFormatError: Text is damaged: it extends what cannot be extended"],
])("%s throws %s", (code, error) => {
  const others = {
    "Lazy java/lang/Object java/lang/Runnable": { ...constructorFor(), "static native outside ()V": null },
    "Orphan Gone": {},
    "Loop Loop": {},
    "Text java/lang/String": {},
  };
  expect(firstLine(run(code, {}, others))).toBe(`java.lang.${error}`);
});

test("a suite's own copy of an API class is ignored", () => {
  const fake = { "public java/lang/Math": { "public static abs (I)I": "iconst_0 ; ireturn" } };
  expect(run(`iconst_m1 ; invokestatic java/lang/Math abs (I)I ; ${PRINT}`, {}, fake).output).toEqual(["1"]);
});

test.each([
  ["http://example.com/", "java.io.IOException: No network coverage"],
  ["btgoep://localhost:1", "javax.microedition.io.ConnectionNotFoundException: The protocol btgoep is not supported"],
  ["nonsense", "java.lang.IllegalArgumentException: The address has no protocol"],
])("a connection to %s fails as with no signal", (url, error) => {
  const open =
    "invokestatic javax/microedition/io/Connector open (Ljava/lang/String;)Ljavax/microedition/io/Connection;";
  const result = run(`ldc_w ${url} ; ${open}`);
  expect([firstLine(result), result.missing]).toEqual([error, []]);
});

test("what a suite lacks is found without running it", () => {
  const files = {
    ...program(`return ; ${USE_ABSENT} ; invokevirtual java/lang/String isEmpty ()Z`),
    "Cut.class": Uint8Array.of(0xca),
  };
  expect(findMissing({ entries: Object.keys(files), entry: (path) => files[path] ?? null })).toEqual({
    missing: ["java.lang.String.isEmpty()Z", "javax.microedition.location.LocationProvider"],
    damaged: ["Cut is damaged: it is cut short"],
  });
});
