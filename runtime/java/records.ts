/** What a save state keeps of the classes of java.* that every suite has. */

import { record, recordFunctions, recordSlot, same } from "../state/record.ts";
import { ByteArrayInputStream } from "./io/byte-array-input-stream.ts";
import { ByteArrayOutputStream } from "./io/byte-array-output-stream.ts";
import { DataInputStream } from "./io/data-input-stream.ts";
import { DataOutputStream } from "./io/data-output-stream.ts";
import { Inflow } from "./io/inflow.ts";
import { Monitor } from "./lang/monitor.ts";
import { Thread, threads, throwIfInterrupted, unlessInterrupted } from "./lang/thread.ts";
import { Throwable } from "./lang/throwable.ts";
import { Random } from "./util/random.ts";

record("Throwable", Throwable, { fields: { _detail: "detail", stack: null, message: null } });
record("Thread", Thread, {
  fields: { $target: "target", $name: "name", $joining: "joining", $priority: "priority", $fiber: "fiber" },
  steps: { $run: "run", $end: "end", $join: "join", $joined: "joined" },
});
recordSlot("threads", threads);
recordFunctions({ unlessInterrupted, throwIfInterrupted });
record("Monitor", Monitor, {
  fields: same("owner depth intrusions entering waiting"),
  steps: { ...same("acquire awaitNotice without"), $woken: "woken", $retake: "retake", $letGo: "letGo" },
});
record("Random", Random, { fields: { $high: "high", $low: "low" } });

record("ByteArrayInputStream", ByteArrayInputStream, { fields: same("buf pos count markedPos") });
record("ByteArrayOutputStream", ByteArrayOutputStream, { fields: same("buf count") });
record("DataInputStream", DataInputStream, { fields: same("in") });
record("DataOutputStream", DataOutputStream, { fields: same("out") });
record("Inflow", Inflow, {
  fields: { $bytes: "bytes", $at: "at", $ended: "ended", $failure: "failure", $readers: "readers" },
});
