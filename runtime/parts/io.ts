/** The part that holds the streams of java.io, and resources as streams. */
export { ByteArrayInputStream } from "../java/io/byte-array-input-stream.ts";
export { ByteArrayOutputStream } from "../java/io/byte-array-output-stream.ts";
export { type DataInput, DataInputStream } from "../java/io/data-input-stream.ts";
export { type DataOutput, DataOutputStream } from "../java/io/data-output-stream.ts";
export * from "../java/io/exceptions.ts";
export { InputStream } from "../java/io/input-stream.ts";
export { OutputStream } from "../java/io/output-stream.ts";
export { getResourceAsStream } from "../java/lang/resources.ts";
