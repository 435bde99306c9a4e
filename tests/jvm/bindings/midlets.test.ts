/** Java MIDlets on the API: the fixtures in tests/fixtures/java/src/midlets, with what MIDP expects of them. */
import { describe, expect, test } from "vitest";
import { openSuite } from "../../../runtime/formats/suite.ts";
import { HeadlessPhone } from "../../../runtime/hosts/headless/headless-phone.ts";
import { createMidlet } from "../../../runtime/hosts/headless/jvm.ts";
import { DEFAULT_SETUP } from "../../../runtime/kernel/setup.ts";
import { zipOf } from "../../formats/support.ts";
import { readClasses } from "../../support/java.ts";

const CLASSES = Object.entries(readClasses());

/** Starts a suite that has this one MIDlet. */
function start(name, { manifest = `MIDlet-1: Probe, , midlets.${name}`, files = {}, ...setup } = {}) {
  const classes = Object.fromEntries(CLASSES.filter(([path]) => path.match(`^midlets/(Probe|${name})\\b`)));
  const suite = openSuite(zipOf({ "META-INF/MANIFEST.MF": manifest, ...classes, ...files }));
  return new HeadlessPhone(suite, { ...DEFAULT_SETUP, ...setup }, () => createMidlet(suite)).advance(100);
}

describe("serviceRepaints while a key handler is blocked", () => {
  test.each([
    ["waits for a handler that needs a third thread's lock", "1", ["key handled", "paint", "serviced"]],
    ["waits for a handler that is in Object.wait", "2", ["key handled", "paint", "serviced"]],
    ["goes ahead of a handler that needs the caller's lock", "3", ["paint", "serviced", "key handled"]],
    ["goes ahead of a handler that has joined the caller", "4", ["paint", "serviced", "key handled"]],
  ])("%s", (_name, key, order) => {
    const phone = start("Locks").keys(`${key} wait:300`);
    expect([phone.output.slice(1), phone.errors]).toEqual([order, []]);
  });
});

test("pixels and bytes take the phone's time, and images its memory", () => {
  const { output, errors, status } = start("Labour", { files: { "large.bin": new Uint8Array(40_000) } }).advance(5000);
  // 20 ms are 400,000 bytecodes, and 40,000 pixels cost at least 5,000 of them.
  for (const calls of output.slice(0, 7)) expect(Number(calls)).toBeLessThanOrEqual(81);
  expect([output.slice(7), errors, status]).toEqual([["out of memory"], [], "exited"]);
});

test("the phone is a Nokia whose default encoding is ISO-8859-1", () => {
  expect(start("Files").output.slice(0, 2)).toEqual([expect.stringMatching(/^Nokia\w+\/[\d.]+$/), "ISO-8859-1 233"]);
});

test("a suite that declares CLDC 1.0 and MIDP 1.0 still has floats", () => {
  const manifest = "MIDlet-1: A, , midlets.Files\nMicroEdition-Configuration: CLDC-1.0\nMicroEdition-Profile: MIDP-1.0";
  expect(start("Files", { manifest }).output[2]).toBe("1.5");
});

test.each(["", "MIDlet-1:", "MIDlet-1: Game, /icon.png,", "MIDlet-1: Game, , Gone", "MIDlet-1: Game, , midlets.Probe"])(
  "with the manifest %j, the suite's MIDlet subclass starts",
  (manifest) => expect(start("Files", { manifest }).output).toHaveLength(3),
);

test.each([
  ["a.txt", "package"],
  ["/a.txt", "root"],
  ["./a.txt", "package"],
  ["../a.txt", "root"],
  ["//midlets\\a.txt", "package"],
  ["/A.txt", "capital"],
  ["A.TXT", "package"],
  ["b.txt", "absent"],
])("the resource %s is resolved against the class's package", (name, text) => {
  const files = { "a.txt": "root", "A.txt": "capital", "midlets/a.txt": "package" };
  expect(start("Files", { files, properties: { Names: `${name};` } }).output[3]).toBe(text);
});

test("Java filters, comparators and listeners work, and records outlive a run without a close", () => {
  const first = start("Services").advance(1000);
  // A note of 8/64 at 120 beats a minute lasts 250 ms. After the last pass the player is PREFETCHED.
  expect(first.output).toEqual(["added 1", "added 2", "deleted 2", "score 10", "end 250000 400", "end 250000 300"]);
  const second = start("Services", { stores: first.stores });
  expect(second.output).toEqual(["added 3", "added 4", "deleted 4", "score 30", "score 10"]);
});

test("a package's folder is found in any case", () => {
  expect(start("Files", { files: { "MIDlets/a.txt": "found" }, properties: { Names: "a.txt;" } }).output[3]).toBe(
    "found",
  );
});
