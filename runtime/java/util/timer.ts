/** java.util.Timer and TimerTask. */

import { WaitQueue } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Callback, Runnable, Task } from "../../kernel/task.ts";
import { checkArgument, checkState, notNull } from "../lang/check.ts";
import { JavaObject } from "../lang/object.ts";

/** A date as java.util.Date gives it. */
export interface Instant {
  getTime(): number;
}

/** @internal A task's place in a timer. Times are on the phone's clock. */
export interface Appointment {
  readonly task: TimerTask;
  readonly period: number;
  readonly fixedRate: boolean;
  readonly withdraw: () => boolean;
  due: number;
}

/** Work for a Timer. A task can be scheduled only once. */
export abstract class TimerTask extends JavaObject implements Runnable {
  /** @internal Null once cancelled. */
  _appointment: Appointment | null | undefined;
  /** @internal */
  _lastDue = 0;

  /** The work. It may be a generator. */
  abstract run(): Callback;

  /** Stops the task from running again. True if that prevented a run. */
  cancel(): boolean {
    const prevented = this._appointment?.withdraw() ?? false;
    this._appointment = null;
    return prevented;
  }

  /** The date for which the latest run was scheduled. */
  scheduledExecutionTime(): number {
    return this._lastDue;
  }
}

/** Runs tasks later or repeatedly, one at a time, on a thread of its own. */
export class Timer extends JavaObject {
  readonly #appointments = new Set<Appointment>();
  readonly #changed = new WaitQueue();
  #serving = false;
  #cancelled = false;

  /** Runs `task` after a delay in milliseconds or at a date; with a `period`, again that long after each start. */
  schedule(task: TimerTask, when: number | Instant, period?: number): void {
    this.#add(task, when, period, false);
  }

  /** Like `schedule`, but a late run does not delay the later ones. */
  scheduleAtFixedRate(task: TimerTask, when: number | Instant, period: number): void {
    this.#add(task, when, period, true);
  }

  /** Drops every task. The timer cannot be used again. */
  cancel(): void {
    this.#cancelled = true;
    this.#appointments.clear();
    this.#changed.wakeAll();
  }

  #add(task: TimerTask, when: number | Instant, period: number | undefined, fixedRate: boolean): void {
    const phone = Phone.current;
    const time = typeof when === "number" ? when : notNull(when, "time").getTime();
    checkArgument(time >= 0, "The delay is negative");
    checkArgument(period === undefined || period > 0, "The period must be positive");
    checkState(!this.#cancelled, "Timer already cancelled.");
    checkState(notNull(task, "task")._appointment === undefined, "Task already scheduled or cancelled");
    const appointment: Appointment = {
      task,
      period: period ?? 0,
      fixedRate,
      due: typeof when === "number" ? phone.now + time : time - phone.setup.epoch,
      withdraw: () => {
        this.#changed.wakeAll();
        return this.#appointments.delete(appointment);
      },
    };
    task._appointment = appointment;
    this.#appointments.add(appointment);
    this.#changed.wakeAll();
    if (!this.#serving) phone.spawn(() => this.#serve(phone));
    this.#serving = true;
  }

  /** Lives only while there is work, so that an abandoned timer costs nothing. */
  *#serve(phone: Phone): Task {
    while (this.#appointments.size > 0) {
      const next = [...this.#appointments].reduce((a, b) => (b.due < a.due ? b : a));
      if (next.due > phone.now) {
        yield* this.#changed.wait(phone.running, next.due - phone.now);
        continue;
      }
      next.task._lastDue = phone.setup.epoch + Math.floor(next.due);
      if (next.period) next.due = (next.fixedRate ? next.due : phone.now) + next.period;
      else this.#appointments.delete(next);
      yield* phone.guard(() => next.task.run());
      yield phone.setup.pace.yieldMs;
    }
    this.#serving = false;
  }
}
