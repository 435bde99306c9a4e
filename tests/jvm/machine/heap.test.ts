import { expect, test } from "vitest";
import { openSuite } from "../../../runtime/formats/suite.ts";
import { HeadlessPhone } from "../../../runtime/hosts/headless/headless-phone.ts";
import { createMidlet } from "../../../runtime/hosts/headless/jvm.ts";
import { DEFAULT_SETUP } from "../../../runtime/kernel/setup.ts";
import { zipOf } from "../../formats/support.ts";
import { readClasses } from "../../support/java.ts";

const classes = Object.entries(readClasses()).filter(([path]) => /^midlets.(Probe|Hoards)/.test(path));
const files = { "META-INF/MANIFEST.MF": "MIDlet-1: Hoards, , midlets.Hoards", "large.bin": new Uint8Array(1 << 20) };
const suite = openSuite(zipOf({ ...files, ...Object.fromEntries(classes) }));

test.for(["sprites", "layers", "canvases", "buffers", "resources", "serials", "items", "threads", "timers"])(
  "a game that hoards %s runs out of memory",
  (kind) => {
    const phone = new HeadlessPhone(suite, { ...DEFAULT_SETUP, properties: { Kind: kind } }, () => createMidlet(suite));
    phone._hangMs = 50_000;
    phone.advance(600_000);
    expect([phone.output, phone.errors, phone.status]).toEqual([["out of memory"], [], "exited"]);
  },
);
