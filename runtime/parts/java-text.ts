/** The part that holds the streams of text: readers, writers and PrintStream. */
export { PrintStream } from "../java/io/print-stream.ts";
export { InputStreamReader } from "../java/io/text/input-stream-reader.ts";
export { OutputStreamWriter } from "../java/io/text/output-stream-writer.ts";
export { Reader } from "../java/io/text/reader.ts";
export { Writer } from "../java/io/text/writer.ts";
