/** java.util.Timer and TimerTask. */

import { WaitQueue } from "../../../kernel/fiber.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call, inOrder } from "../../../kernel/routine.ts";
import type { Callback, Runnable } from "../../../kernel/task.ts";
import { checkArgument, checkState, notNull } from "../../lang/check.ts";
import { JavaObject } from "../../lang/object.ts";

/** A date as java.util.Date gives it. */
export interface Instant {
  getTime(): number;
}

/** @internal A task's place in a timer. Times are on the phone's clock. */
export interface Appointment {
  readonly task: TimerTask;
  readonly period: number;
  readonly fixedRate: boolean;
  readonly timer: Timer;
  due: number;
}

/** Work for a Timer. A task can be scheduled only once. */
export abstract class TimerTask extends JavaObject implements Runnable {
  /** @internal Null once cancelled, or run for the only time. */
  _appointment: Appointment | null | undefined;
  /** @internal */
  _lastDue = 0;

  /** The work. It may be a generator. An exception is logged, and the timer goes on, as games expect. */
  abstract run(): Callback;

  /** Stops the task from running again. True if that prevented a run. */
  cancel(): boolean {
    const prevented = this._appointment?.timer._withdraw(this._appointment) ?? false;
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
  private readonly $appointments = new Set<Appointment>();
  private readonly $changed = new WaitQueue();
  private $serving = false;
  private $cancelled = false;

  /** Runs `task` after a delay in milliseconds or at a date; with a `period`, again that long after each start. */
  schedule(task: TimerTask, when: number | Instant, period?: number): void {
    this.$add(task, when, period, false);
  }

  /** Like `schedule`, but a late run does not delay the later ones. */
  scheduleAtFixedRate(task: TimerTask, when: number | Instant, period: number): void {
    this.$add(task, when, period, true);
  }

  /** Drops every task. The timer cannot be used again. */
  cancel(): void {
    this.$cancelled = true;
    this.$appointments.clear();
    this.$changed.wakeAll();
  }

  /** @internal True if the appointment was still to come, or was when the timer was cancelled. */
  _withdraw(appointment: Appointment): boolean {
    this.$changed.wakeAll();
    return this.$appointments.delete(appointment) || this.$cancelled;
  }

  private $add(task: TimerTask, when: number | Instant, period: number | undefined, fixedRate: boolean): void {
    const phone = Phone.current;
    const time = typeof when === "number" ? when : notNull(when, "time").getTime();
    checkArgument(time >= 0, "The delay is negative");
    checkArgument(typeof when !== "number" || phone.date + time < 2 ** 63, "The delay ends beyond the last date");
    checkArgument(period === undefined || period > 0, "The period must be positive");
    checkState(!this.$cancelled, "Timer already cancelled.");
    checkState(notNull(task, "task")._appointment === undefined, "Task already scheduled or cancelled");
    const appointment: Appointment = {
      task,
      period: period ?? 0,
      fixedRate,
      due: typeof when === "number" ? phone.now + time : time - phone.setup.epoch,
      timer: this,
    };
    task._appointment = appointment;
    this.$appointments.add(appointment);
    this.$changed.wakeAll();
    if (!this.$serving) phone.spawn(call(this, this.$serve));
    this.$serving = true;
  }

  /** Lives only while there is work, so that an abandoned timer costs nothing. */
  private $serve(): Callback {
    this.$serving = this.$appointments.size > 0;
    if (!this.$serving) return;
    const phone = Phone.current;
    const again = call(this, this.$serve);
    const next = [...this.$appointments].reduce((a, b) => (b.due < a.due ? b : a));
    if (next.due > phone.now) return inOrder(this.$changed.wait(phone.running, next.due - phone.now), again);
    next.task._lastDue = phone.setup.epoch + Math.floor(next.due);
    if (next.period) next.due = (next.fixedRate ? next.due : phone.now) + next.period;
    else {
      this.$appointments.delete(next);
      next.task._appointment = null;
    }
    return inOrder(phone.guard(call(next.task, next.task.run)), phone.setup.pace.yieldMs, again);
  }
}
