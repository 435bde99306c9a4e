/** What a save state keeps of open files. Their contents are in the record of the shelf. */
import { record, recordSlot } from "../../state/record.ts";
import { FileConnection } from "./file-connection.ts";
import { Names, rootListeners } from "./registry.ts";
import { FileInput, FileOutput } from "./streams.ts";
import "./drive/records.ts";

record("files/FileConnection", FileConnection, {
  fields: { $address: "address", $mode: "mode", $isOpen: "isOpen", $input: "input", $output: "output" },
});
record("files/FileInput", FileInput, {
  fields: { _isOpen: "isOpen", $file: "file", $position: "position", $mark: "mark" },
});
record("files/FileOutput", FileOutput, { fields: { _isOpen: "isOpen", $file: "file", $position: "position" } });
record("files/Names", Names, { fields: { $names: "names", $next: "next" } });
recordSlot("files/rootListeners", rootListeners);
