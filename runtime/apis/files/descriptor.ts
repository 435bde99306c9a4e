/** Describes the file connections of JSR 75. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { intern } from "../../jvm/bindings/java/string.ts";
import { ConnectionClosedException, IllegalModeException } from "./exceptions.ts";
import { FileConnection } from "./file-connection.ts";
import { FILES } from "./offer.ts";
import { FileSystemListener, FileSystemRegistry, Names } from "./registry.ts";
import { FileInput, FileOutput } from "./streams.ts";

const METHODS = `availableSize()J canRead()Z canWrite()Z create() delete() directorySize(Z)J exists()Z fileSize()J
  getName()<String> getPath()<String> getURL()<String> isDirectory()Z isHidden()Z isOpen()Z lastModified()J
  list()<Enumeration> list(<String>Z)<Enumeration> mkdir() openDataInputStream()<DataInputStream>
  openDataOutputStream()<DataOutputStream> openInputStream()<InputStream> openOutputStream()<OutputStream>
  openOutputStream(J)<OutputStream> rename(<String>) setFileConnection(<String>) setHidden(Z) setReadable(Z)
  setWritable(Z) totalSize()J truncate(J) usedSize()J`;

export default defineApi({
  name: "files",
  title: "files (JSR 75)",
  since: 2,
  needs: ["io"],
  exceptions: [ConnectionClosedException, IllegalModeException],
  ...FILES,
  packages: {
    "javax/microedition/io/file": {
      FileConnection: { kind: "interface", implements: "StreamConnection", abstracts: METHODS },
      FileSystemListener: {
        kind: "interface",
        abstracts: "rootChanged(I<String>)",
        constants: FileSystemListener,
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
