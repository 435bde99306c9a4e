/** The address and the system properties of JSR 75. */
import type { Offer } from "../common/offer.ts";
import { FileConnection } from "./file-connection.ts";

/** The folders that phones tell games of. Each is the top of the card, which always exists. */
const FOLDERS = "graphics memorycard music photos private recordings tones videos".split(" ");

export const FILES: Offer = {
  schemes: { file: (url, mode) => new FileConnection(url, mode) },
  properties: {
    "microedition.io.file.FileConnection.version": "1.0",
    "file.separator": "/",
    "fileconn.dir.roots.names": "Phone memory;Memory card",
    ...Object.fromEntries(
      FOLDERS.flatMap((folder) => [
        [`fileconn.dir.${folder}`, "file:///E:/"],
        [`fileconn.dir.${folder}.name`, "Memory card"],
      ]),
    ),
  },
};
