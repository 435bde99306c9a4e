/** What a save state keeps of timers. */
import { record } from "../../../state/record.ts";
import { Timer, TimerTask } from "./timer.ts";

record("TimerTask", TimerTask, { fields: { _appointment: "appointment", _lastDue: "lastDue" } });
record("Timer", Timer, {
  fields: { $appointments: "appointments", $changed: "changed", $serving: "serving", $cancelled: "cancelled" },
  steps: { $serve: "serve" },
});
