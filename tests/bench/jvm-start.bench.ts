/**
 * The time from a suite's bytes to the end of its `startApp`, for suites of three shapes that grow tenfold twice. All of
 * their code runs, which is the worst case: most of a real suite is compiled much later, or never.
 */
import { zipSync } from "fflate";
import { openSuite } from "../../runtime/formats/suite.ts";
import { createMidlet } from "../../runtime/hosts/headless/jvm.ts";
import { launch } from "../../runtime/midp/midlet/lifecycle.ts";
import { assemble, constructorFor } from "../support/assembler.ts";
import { barePhone } from "../support/phone.ts";

const MIDLET = "javax/microedition/midlet/MIDlet";
const SIZES = [30, 300, 3000];
const ROUNDS = 3;
/** A loop, an array and a field, as most methods of a game have. */
const WORK = `bipush 8 ; newarray 10 ; astore 1 ; iconst_0 ; istore 2
  again: aload 1 ; iload 2 ; getstatic Main total I ; iastore ; iinc 2 1 ; iload 2 ; bipush 8 ; if_icmplt again`;

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const midlet = (start, members = {}) => ({
  [`public Main ${MIDLET}`]: {
    ...constructorFor(MIDLET),
    "static total I": null,
    "public startApp ()V": `${start.join("\n")}\naload 0 ; invokevirtual Main notifyDestroyed ()V ; return`,
    ...members,
  },
});

const SHAPES = {
  // Every class overrides one method, as after an obfuscator has named them all `a`.
  classes: (count) => ({
    ...midlet(times(count, (i) => `new C${i} ; dup ; invokespecial C${i} <init> ()V ; invokevirtual Base a ()V`)),
    "abstract Base": { ...constructorFor(), "abstract a ()V": null },
    ...Object.fromEntries(
      times(count, (i) => [`C${i} Base`, { ...constructorFor("Base"), "a ()V": `${WORK} ; return` }]),
    ),
  }),
  "methods of one class": (count) =>
    midlet(
      times(count, (i) => `invokestatic Main m${i} ()V`),
      Object.fromEntries(times(count, (i) => [`static m${i} ()V`, `${WORK} ; return`])),
    ),
  "loops of one method": (count) => midlet(times(count / 2, (i) => WORK.replaceAll("again", `again${i}`))),
};

function startMs(jar) {
  const began = process.cpuUsage();
  const { phone } = barePhone();
  launch(phone, () => createMidlet(openSuite(jar)));
  phone.runUntil(60_000);
  if (phone.status !== "exited") throw new Error(`The suite did not start: ${phone.failure}`);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

console.log(`| Suite grows in | ${SIZES.map((size) => `${size}, ms`).join(" | ")} | Slowest tenfold step |`);
console.log(`| --- |${" ---: |".repeat(SIZES.length + 1)}`);
for (const [name, shape] of Object.entries(SHAPES)) {
  const manifest = new TextEncoder().encode("MIDlet-1: Main, , Main\n");
  const jars = SIZES.map((size) => zipSync({ "META-INF/MANIFEST.MF": manifest, ...assemble(shape(size)) }));
  // The largest goes first, so that the JVM's own code is as warm for the small ones.
  const best = jars
    .reverse()
    .map((jar) => Math.min(...times(ROUNDS, () => startMs(jar))))
    .reverse();
  const step = Math.max(...best.slice(1).map((ms, i) => ms / best[i]));
  console.log(`| ${name} | ${best.map((ms) => ms.toFixed(1)).join(" | ")} | ${step.toFixed(1)} times |`);
}
console.log(`\nCPU time, best of ${ROUNDS}.`);
