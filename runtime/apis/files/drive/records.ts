/** What a save state keeps of the drive. Every API that uses the memory card imports this from its records. */
import { record, recordSlot } from "../../../state/record.ts";
import { Drive, drive } from "./drive.ts";

record("files/Drive", Drive, {
  fields: {
    $phone: null,
    $shelf: null,
    $card: null,
    $buffer: "buffer",
    $file: "file",
    $position: "position",
    $count: "count",
    $room: "room",
    $flushIsDue: "flushIsDue",
  },
  steps: { $flushNow: "flushNow" },
});
recordSlot("files/drive", drive);
