/** What a save state keeps of readers and writers. */
import { record, same } from "../../../state/record.ts";
import { CharacterStream } from "./character-stream.ts";
import { InputStreamReader } from "./input-stream-reader.ts";
import { OutputStreamWriter } from "./output-stream-writer.ts";

record("CharacterStream", CharacterStream, { fields: same("lock") });
record("InputStreamReader", InputStreamReader, {
  fields: { $source: "source", $encoding: "encoding", $text: "text", $at: "at", $marked: "marked" },
});
record("OutputStreamWriter", OutputStreamWriter, { fields: { $sink: "sink", $encoding: "encoding", $held: "held" } });
