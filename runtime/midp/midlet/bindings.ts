/** Describes the MIDlet. */
import type { Packages } from "../../jvm/bindings/spec.ts";
import { MIDlet } from "./midlet.ts";

export const MIDLET: Packages = {
  "javax/microedition/midlet": {
    MIDlet: {
      type: MIDlet,
      kind: "abstract",
      methods: `<init>() checkPermission(<String>)I getAppProperty(<String>)<String> notifyDestroyed()
        notifyPaused() platformRequest(<String>)Z resumeRequest()`,
      callbacks: "destroyApp(Z) pauseApp() startApp()",
    },
  },
};
