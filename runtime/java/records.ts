/** What a save state keeps of the classes of java.* that every suite has. */

import { record, recordConstants, recordFunctions, recordSlot, same } from "../state/record.ts";
import { ByteArrayInputStream } from "./io/byte-array-input-stream.ts";
import { ByteArrayOutputStream } from "./io/byte-array-output-stream.ts";
import { DataInputStream } from "./io/data-input-stream.ts";
import { DataOutputStream } from "./io/data-output-stream.ts";
import { InterruptedIOException } from "./io/exceptions.ts";
import { Inflow } from "./io/inflow.ts";
import { LogStream, PrintStream, standardStreams } from "./io/print-stream.ts";
import { JavaBoolean } from "./lang/boolean.ts";
import { Box } from "./lang/box.ts";
import { Long } from "./lang/long.ts";
import { Monitor } from "./lang/monitor.ts";
import { identities } from "./lang/object-methods.ts";
import { Reference } from "./lang/reference.ts";
import { Runtime, theRuntime } from "./lang/runtime.ts";
import { StringBuffer } from "./lang/string-buffer.ts";
import { unfinishedLines } from "./lang/system.ts";
import { Thread, threads, throwIfInterrupted, unlessInterrupted } from "./lang/thread.ts";
import { Throwable } from "./lang/throwable.ts";
import { Random } from "./util/random.ts";
import { Vector, VectorEnumerator } from "./util/vector.ts";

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
recordSlot("identities", identities);
recordSlot("unfinishedLines", unfinishedLines);
record("Runtime", Runtime, { make: theRuntime });
recordSlot(null, theRuntime);
record("Box", Box, { fields: { _value: "value" } });
recordConstants({ "Boolean.TRUE": JavaBoolean.TRUE, "Boolean.FALSE": JavaBoolean.FALSE });
record("Long", Long, { fields: { _low: "low", _high: "high" } });
record("Reference", Reference, { fields: { $referent: "referent" } });
record("StringBuffer", StringBuffer, {
  fields: { $chars: "chars", $count: "count", $tail: "tail", $pieces: "pieces", $capacity: "capacity" },
});

record("Random", Random, { fields: { $high: "high", $low: "low" } });
record("Vector", Vector, { fields: same("elementData elementCount capacityIncrement") });
record("VectorEnumerator", VectorEnumerator, { fields: { $vector: "vector", $index: "index" } });

record("ByteArrayInputStream", ByteArrayInputStream, { fields: same("buf pos count markedPos") });
record("ByteArrayOutputStream", ByteArrayOutputStream, { fields: same("buf count") });
record("DataInputStream", DataInputStream, { fields: same("in") });
record("DataOutputStream", DataOutputStream, { fields: same("out") });
record("Inflow", Inflow, {
  fields: { $bytes: "bytes", $at: "at", $ended: "ended", $failure: "failure", $readers: "readers" },
});
record("InterruptedIOException", InterruptedIOException, { fields: same("bytesTransferred") });
record("LogStream", LogStream, { fields: { _channel: "channel" } });
record("PrintStream", PrintStream, {
  fields: { $out: "out", $channel: "channel", $failed: "failed" },
  // Compiled code holds System.out and System.err. Any other stream is made in the usual way.
  make: ({ channel }) => (channel ? standardStreams()[channel === "out" ? "out" : "err"] : undefined) as PrintStream,
});
recordSlot("standardStreams", standardStreams, ({ out, err }) => {
  Object.assign(out, new PrintStream(new LogStream("out")), { $monitor: null });
  Object.assign(err, new PrintStream(new LogStream("note")), { $monitor: null });
});
