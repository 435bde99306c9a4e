/** Describes the file connections of JSR 75. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { intern } from "../../jvm/bindings/java/string.ts";
import { ConnectionClosedException, IllegalModeException } from "./exceptions.ts";
import { FileConnection } from "./file-connection.ts";
import { FileSystemRegistry, Names } from "./registry.ts";
import { FileInput, FileOutput } from "./streams.ts";

const METHODS = `availableSize()J canRead()Z canWrite()Z create() delete() directorySize(Z)J exists()Z fileSize()J
  getName()<String> getPath()<String> getURL()<String> isDirectory()Z isHidden()Z isOpen()Z lastModified()J
  list()<Enumeration> list(<String>Z)<Enumeration> mkdir() openDataInputStream()<DataInputStream>
  openDataOutputStream()<DataOutputStream> openInputStream()<InputStream> openOutputStream()<OutputStream>
  openOutputStream(J)<OutputStream> rename(<String>) setFileConnection(<String>) setHidden(Z) setReadable(Z)
  setWritable(Z) totalSize()J truncate(J) usedSize()J`;

/** The folders that phones tell games of. Each is the top of the card, which always exists. */
const FOLDERS = "graphics memorycard music photos private recordings tones videos".split(" ");

export default defineApi({
  name: "files",
  title: "files (JSR 75)",
  since: 2,
  needs: ["io"],
  exceptions: [ConnectionClosedException, IllegalModeException],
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
  packages: {
    "javax/microedition/io/file": {
      FileConnection: { kind: "interface", implements: "StreamConnection", abstracts: METHODS },
      FileSystemListener: {
        kind: "interface",
        abstracts: "rootChanged(I<String>)",
        constants: { ROOT_ADDED: 0, ROOT_REMOVED: 1 },
      },
      FileSystemRegistry: {
        type: FileSystemRegistry,
        statics: `addFileSystemListener(<FileSystemListener>)Z listRoots()<Enumeration>
        removeFileSystemListener(<FileSystemListener>)Z`,
      },
      CardConnection: {
        type: FileConnection,
        kind: "hidden",
        implements: "FileConnection",
        readsClock: true,
        methods: `close() ${METHODS}`,
      },
      FileInput: { type: FileInput, kind: "hidden" },
      FileOutput: { type: FileOutput, kind: "hidden" },
      Names: {
        type: Names,
        kind: "hidden",
        extras: {
          prototype: {
            "nextElement()<Object>"(this: Names): unknown {
              return intern(this.nextElement());
            },
          },
        },
      },
    },
  },
});
