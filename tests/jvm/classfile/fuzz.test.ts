/** Damaged class files, from seeded mutations of the fixtures. FUZZ_RUNS=n tries more of them. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { FormatError } from "../../../runtime/formats/format-error.ts";
import { parseClass } from "../../../runtime/jvm/classfile/class-file.ts";
import { analyseFlow } from "../../../runtime/jvm/compile/flow.ts";
import { findDamage } from "../../../runtime/jvm/compile/verify.ts";
import { readClasses, runJava, startJava } from "../../support/java.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);
const classes = readClasses();
const family = (name) => Object.keys(classes).filter((path) => path.startsWith(name) || /^(T\.|other)/.test(path));

/** A few bytes of one file changed: to anything, or a little, which more often leaves the file readable. */
function mutations(paths) {
  const change = fc.record({ at: fc.nat(), value: fc.nat(255), isSmall: fc.boolean() });
  const weighted = paths.map((path) => ({ arbitrary: fc.constant(path), weight: classes[path].length }));
  return fc.noShrink(fc.noBias(fc.tuple(fc.oneof(...weighted), fc.array(change, { minLength: 1, maxLength: 2 }))));
}

function mutate([path, changes]) {
  const bytes = classes[path].slice();
  for (const { at, value, isSmall } of changes)
    bytes[at % bytes.length] = isSmall ? bytes[at % bytes.length] + (value % 7) - 3 : value;
  return bytes;
}

test("a damaged class file is read or refused with FormatError", () => {
  const property = fc.property(mutations(Object.keys(classes)), (mutation) => {
    try {
      const { pool, methods } = parseClass(mutate(mutation));
      pool.references();
      for (const { code } of methods) if (code) analyseFlow(code);
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
  });
  fc.assert(property, { numRuns: RUNS * 20 });
});

test.each(["Control", "Objects", "Strings", "Utilities"])("%s, damaged, runs or fails with a Java error", (name) => {
  const sound = Object.fromEntries(family(name).map((path) => [path, classes[path]]));
  const property = fc.property(mutations(family(name)), (mutation) => {
    const { errors } = runJava(name, { ...sound, [mutation[0]]: mutate(mutation) }, { ms: 300 });
    expect(errors.filter((error) => /^\w*Error\b/.test(error))).toEqual([]);
  });
  fc.assert(property, { numRuns: RUNS });
});

test.each(["Arithmetic", "Control", "Objects", "Threads", "Utilities"])(
  "the verifier finds nothing wrong with %s",
  (name) => {
    const { phone } = startJava(name, classes);
    phone.runUntil(5000);
    expect(phone.enter(findDamage)).toBeNull();
  },
);
