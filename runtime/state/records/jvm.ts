/** The records of the JVM's own objects. */

import { adoptMidlet } from "../../jvm/boot.ts";
import { running } from "../../jvm/linker/loader.ts";
import { JavaCall } from "../../jvm/machine/frames.ts";
import { heap, heapUse, reserve } from "../../jvm/machine/heap.ts";
import { JavaClass } from "../../jvm/machine/java-class.ts";
import { Method } from "../../jvm/machine/members.ts";
import { answerWith } from "../../jvm/machine/monitors.ts";
import { spareOverflow, traces } from "../../jvm/machine/throwing.ts";
import { LongArray } from "../../jvm/machine/types.ts";
import { schemes } from "../../midp/io/schemes.ts";
import { MIDlet } from "../../midp/midlet/midlet.ts";
import { describeFrame, resumeFrame } from "../frames.ts";
import { findClass, findMethod, signatureOf } from "../java-names.ts";
import { record, recordFunctions, recordSlot, same } from "../record.ts";

record("JavaClass", JavaClass, { opaque: true, save: ({ name }) => ({ name }), make: ({ name }) => findClass(name) });
record("Method", Method, {
  opaque: true,
  save: (method) => ({ owner: method.owner.name, signature: signatureOf(method) }),
  make: ({ owner, signature }) => findMethod(owner, signature),
});
record("LongArray", LongArray, { fields: same("length words") });
record("JavaCall", JavaCall, {
  fields: { $first: "first", $awaited: "awaited", _stack: null },
  save: ({ _stack }) => ({ frames: _stack.map(describeFrame) }),
  restored(made, { frames }) {
    heap().stacks.add(Object.assign(made, { _stack: frames.map(resumeFrame) })._stack);
  },
});
recordFunctions({ adoptMidlet, answerWith, reserve });

const unchanged = (): void => {};
recordSlot(null, running, unchanged);
recordSlot(null, traces, unchanged);
recordSlot(null, spareOverflow, unchanged);
recordSlot(null, schemes);
recordSlot("heap", heapUse);
// The roots are the static fields, which go with the code, and the MIDlet, whose record adds it again.
recordSlot(null, heap, (state) => {
  state.stacks.clear();
  state.roots = state.roots.filter((root) => !(root instanceof MIDlet));
});
