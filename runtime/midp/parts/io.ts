/** The part that holds the streams of java.io, and resources as streams. */
export { ByteArrayInputStream } from "../io/byte-array-input-stream.ts";
export { ByteArrayOutputStream } from "../io/byte-array-output-stream.ts";
export { DataInputStream } from "../io/data-input-stream.ts";
export { DataOutputStream } from "../io/data-output-stream.ts";
export { EOFException, UTFDataFormatException } from "../io/exceptions.ts";
export { InputStream } from "../io/input-stream.ts";
export { OutputStream } from "../io/output-stream.ts";
export { getResourceAsStream } from "../io/resources.ts";
