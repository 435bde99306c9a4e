/** The records of the phone, its threads and their waits. */

import { EventQueue, events } from "../../kernel/events.ts";
import { Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import { Call, Outcome, Routine, Sequel } from "../../kernel/routine.ts";
import { record, recordSlot, same } from "../record.ts";
import { findStep, nameStep } from "../steps.ts";

record("Phone", Phone, {
  fields: {
    ...same("now screen"),
    $fibers: "fibers",
    $said: "said",
    $tickets: "tickets",
    $seeds: "seeds",
    status: null,
    failure: null,
    fiber: null,
    host: null,
    bundle: null,
    setup: null,
    frameMs: null,
    slots: null,
    onEvent: null,
    onFrame: null,
    onStop: null,
    _client: null,
    $listeners: null,
    $undriven: null,
  },
  steps: { ...same("stop"), $report: "report", $driven: "driven" },
  make: () => Phone.current,
});
record("Fiber", Fiber, {
  fields: same("wakeAt ticket alive interrupted interruptible yieldsUntil needs rests uncaught phone task"),
});
record("WaitQueue", WaitQueue, { fields: { $waiting: "waiting" }, steps: { $enter: "enter", $leave: "leave" } });
record("EventQueue", EventQueue, {
  fields: { $pending: "pending", $idle: "idle", $inside: "inside", afterEach: null, $phone: null },
  steps: { ...same("post"), $serve: "serve", $enter: "enter", $leave: "leave" },
});
recordSlot("events", events);

record("Routine", Routine, { fields: { $steps: "steps" } });
record("Outcome", Outcome, { fields: same("value failed") });
record("Sequel", Sequel, { fields: { _call: "call", _catches: "catches" } });
record("Call", Call, {
  fields: { _self: "self", _args: "args", _method: null },
  save: ({ _self, _method }) => ({ step: nameStep(_self as object | null, _method) }),
  restored: (made, { self, step }) => void Object.assign(made, { _method: findStep(self, step) }),
});
