/** The streams of java.io. */
export { ByteArrayInputStream } from "./byte-array-input-stream.ts";
export { ByteArrayOutputStream } from "./byte-array-output-stream.ts";
export { DataInputStream } from "./data-input-stream.ts";
export { DataOutputStream } from "./data-output-stream.ts";
export { EOFException, UTFDataFormatException } from "./exceptions.ts";
export { InputStream } from "./input-stream.ts";
export { OutputStream } from "./output-stream.ts";
export { getResourceAsStream } from "./resources.ts";
