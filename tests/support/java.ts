/** Runs compiled Java on a bare phone: the committed fixtures, or classes that a test has put together. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { boot } from "../../runtime/hosts/headless/jvm.ts";
import { IllegalArgumentException } from "../../runtime/java/lang/throwable.ts";
import { runMethod } from "../../runtime/jvm/machine/frames.ts";
import { barePhone } from "./phone.ts";

export const FIXTURES = fileURLToPath(new URL("../fixtures/java/", import.meta.url));

/** The class files under a folder, by their paths in a JAR. */
export function readClasses(folder = join(FIXTURES, "classes")) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".class"));
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, "/"), new Uint8Array(readFileSync(join(folder, path)))]),
  );
}

/** Starts `main(String[])` of a class. `onLog` hears of each line as it is written. */
export function startJava(className, files, { onLog = () => {}, ...setup } = {}) {
  const { phone, seen } = barePhone({ files, ...setup });
  phone.host.log = (entry) => onLog(entry, seen.log.push(entry));
  const main = phone.spawn(function* () {
    const type = boot({ entries: Object.keys(files), entry: (path) => files[path] ?? null }).find(className);
    if ("throwable" in type) throw type.throwable();
    type.initialize();
    const method = type.findMethod("main([<String>)");
    if (!method?.isStatic) throw new IllegalArgumentException(`${className} has no main method`);
    yield* runMethod(method, null, [null]);
  });
  const lines = (kind) => seen.log.filter((entry) => entry.kind === kind).map((entry) => entry.text);
  return { phone, main, lines };
}

/** Runs `main` until every thread has ended or waits for ever, or for `ms` of the phone's time. */
export function runJava(className, files, { ms = 600_000, ...setup } = {}) {
  const { phone, main, lines } = startJava(className, files, setup);
  phone.runUntil(ms, () => phone.nextDue === Infinity);
  const { status, now } = phone;
  return {
    status,
    now,
    ended: !main.alive,
    output: lines("out"),
    errors: lines("error"),
    notes: lines("note"),
    missing: lines("missing"),
  };
}
