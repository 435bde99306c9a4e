/** The classes that every suite has: `java.*`, the MIDlet and the display. */
import { LCDUI } from "../../midp/lcdui/bindings.ts";
import { MIDLET } from "../../midp/midlet/bindings.ts";
import { ConnectionNotFoundException, MIDletStateChangeException } from "../../midp/midlet/midlet.ts";
import type { Api } from "./api.ts";
import { JAVA_IO } from "./java/io.ts";
import { JAVA_LANG } from "./java/lang.ts";
import { JAVA_UTIL } from "./java/util.ts";
import { JAVA_EXCEPTIONS } from "./throwables.ts";

/** It is made on demand, since its tables and the JVM import each other. */
export function coreApi(): Api {
  return {
    name: "core",
    title: "MIDP 2.0",
    packages: { ...JAVA_LANG, ...JAVA_UTIL, ...JAVA_IO, ...LCDUI, ...MIDLET },
    exceptions: [...JAVA_EXCEPTIONS, ConnectionNotFoundException, MIDletStateChangeException],
  };
}
