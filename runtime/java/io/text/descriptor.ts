/** Describes the readers and writers. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { InputStreamReader } from "./input-stream-reader.ts";
import { OutputStreamWriter } from "./output-stream-writer.ts";
import { Reader } from "./reader.ts";
import { Writer } from "./writer.ts";

const ROOT = { kind: "abstract", methods: "<init>() <init>(<Object>)", fields: "lock:<Object>" } as const;

export default defineApi({
  name: "text",
  title: "readers and writers of text",
  packages: {
    "java/io": {
      Reader: {
        ...ROOT,
        type: Reader,
        methods: `${ROOT.methods} mark(I) markSupported()Z reset() skip(J)J`,
        hooks: "close() read()I read([C)I read([CII)I ready()Z",
        reads: "read()I read([C)I read([CII)I",
      },
      InputStreamReader: { type: InputStreamReader, methods: "<init>(<InputStream>) <init>(<InputStream><String>)" },
      Writer: {
        ...ROOT,
        type: Writer,
        hooks: "close() flush() write(I) write([C) write([CII) write(<String>) write(<String>II)",
      },
      OutputStreamWriter: {
        type: OutputStreamWriter,
        methods: "<init>(<OutputStream>) <init>(<OutputStream><String>)",
      },
    },
  },
});
