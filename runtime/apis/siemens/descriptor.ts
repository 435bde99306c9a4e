/** Describes Siemens' APIs. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { GRAPHICS } from "./bindings/graphics.ts";
import { MEDIA } from "./bindings/media.ts";
import * as siemens from "./index.ts";

const SEND = "send(<String><String>)I send(<String>[B)I";

export default defineApi({
  name: "siemens",
  title: "Siemens' graphics, sound and files",
  maker: "siemens",
  // Its sprites and layers hold MIDP's, which a save state names by their Java classes.
  needs: ["game"],
  exceptions: [siemens.NotAllowedException, siemens.SiemensMediaException],
  packages: {
    ...GRAPHICS,
    ...MEDIA,
    "com/siemens/mp": {
      MIDlet: {
        type: siemens.SiemensMIDlet,
        readsClock: true,
        methods: "<init>()",
        statics: `getAppProperty(<String>)<String> getSupportedProtocols()[<String> notifyDestroyed() notifyPaused()
        platformRequest(<String>)Z`,
      },
    },
    "com/siemens/mp/gsm": {
      Call: { type: siemens.Call, methods: "<init>()", statics: "start(<String>)" },
      PhoneBook: { type: siemens.PhoneBook, methods: "<init>()", statics: "getMDN()[<String>" },
      SMS: { type: siemens.SiemensSMS, statics: SEND, blocking: SEND },
    },
    "com/siemens/mp/io": {
      Connection: {
        type: siemens.SiemensConnection,
        readsClock: true,
        methods: "<init>(<String>) getListener()<ConnectionListener> send([B) setListener(<ConnectionListener>)",
        blocking: "send([B)",
      },
      ConnectionListener: { kind: "interface", callbacks: "receiveData([B)" },
      File: {
        type: siemens.SiemensFile,
        chargesWork: true,
        readsClock: true,
        methods: "<init>() close(I)I length(I)I open(<String>)I read(I[BII)I seek(II)I write(I[BII)I",
        statics: `buildPath(<String>)<String> checkFileName(<String>)I copy(<String><String>)I
        debugWrite(<String><String>)I delete(<String>)I exists(<String>)I isDirectory(<String>)Z
        list(<String>)[<String> rename(<String><String>)I spaceAvailable()I truncate(II)`,
      },
    },
    "com/siemens/mp/m55": {
      Ledcontrol: { type: siemens.Ledcontrol, statics: "playPattern(I) stopPattern() switchOFF(I) switchON(I)" },
    },
    "com/siemens/mp/misc": { NativeMem: { type: siemens.NativeMem, methods: "<init>()" } },
    "com/siemens/mp/resource": { Resource: { type: siemens.Resource, statics: "getCenterKeyIcon(I)C" } },
  },
});
