/** What a save state keeps of a MIDlet and its life. */
import { addRoot } from "../../jvm/machine/heap.ts";
import { record, recordSlot, same } from "../../state/record.ts";
import { Lifecycle, lifecycle } from "./lifecycle.ts";
import { MIDlet } from "./midlet.ts";

record("MIDlet", MIDlet, {
  fields: { _pauses: "pauses" },
  steps: { _enter: "enter" },
  restored: (midlet) => addRoot(midlet),
});
record("Lifecycle", Lifecycle, {
  fields: { ...same("active"), $midlet: "midlet", $foreground: "foreground", $phone: null },
  steps: {
    $begin: "begin",
    $started: "started",
    $begun: "begun",
    $await: "await",
    $pause: "pause",
    $hidden: "hidden",
    $return: "return",
  },
  restored: (made) => made.listen(),
});
recordSlot("lifecycle", lifecycle);
