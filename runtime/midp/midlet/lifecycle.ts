/** Starts a MIDlet on a phone, and pauses, resumes and ends it when the host says so. */

import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import { andAlways, andThen, call, inOrder, type Outcome, type Step } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { input } from "../lcdui/input.ts";
import { stage } from "../lcdui/stage.ts";
import { type MIDlet, MIDletStateChangeException } from "./midlet.ts";

/** How long events wait for a `startApp` that neither returns nor blocks. */
const START_PATIENCE_MS = 2000;
/** How long `destroyApp` may take. */
export const DESTROY_PATIENCE_MS = 1000;

/** Makes the MIDlet, on one of the phone's threads. A Java constructor may block. */
export type MidletFactory = () => MIDlet | Task<MIDlet>;

export class Lifecycle {
  /** Whether `startApp` has been called since the last pause. */
  active = false;
  private readonly $phone: Phone;
  private $midlet: MIDlet | null = null;
  private $foreground = true;

  constructor(phone: Phone) {
    this.$phone = phone;
  }

  launch(create: MidletFactory): void {
    this.$start(andAlways(andThen(create, call(this, this.$begin)), call(this, this.$begun)));
    this.listen();
  }

  /** Takes the host's events from now on. */
  listen(): void {
    input();
    this.$phone.listen("lifecycle", ({ action }) => {
      if (action === "destroy") return this.$destroy();
      this.$foreground = action === "resume";
      events().post(call(this, action === "pause" ? this.$pause : this.$return));
    });
  }

  /** Calls `startApp` again, unless the MIDlet is active or out of sight. */
  resume(): void {
    const midlet = this.$midlet;
    if (this.active || !this.$foreground || !midlet) return;
    this.active = true;
    this.$start(andAlways(call(midlet, midlet._enter, "active"), call(this, this.$started)));
  }

  /**
   * Some games never return from `startApp`, so it has a thread of its own. Others are not ready to be painted until it
   * has returned, so events wait for as long as it is busy.
   */
  private $start(body: Step): void {
    const starter = this.$phone.spawn(body);
    events().post(call(this, this.$await, starter, null));
  }

  private $await(starter: Fiber, since: number | null): Callback {
    const { now } = this.$phone;
    const isBusy = starter.alive && starter.wakeAt <= now && now < (since ?? now) + START_PATIENCE_MS;
    return isBusy
      ? inOrder(0, call(this, this.$await, starter, since ?? now))
      : stage().setForeground(this.$foreground);
  }

  private $begin(midlet: MIDlet): Callback {
    this.$midlet = midlet;
    this.active = true;
    return midlet._enter("active");
  }

  /** A MIDlet that declines to start is paused, and may ask again. */
  private $started(outcome: Outcome): Outcome {
    if (outcome.value instanceof MIDletStateChangeException) this.active = false;
    return outcome;
  }

  private $begun(outcome: Outcome): void {
    const { value, failed } = this.$started(outcome);
    if (!failed) return;
    // With a screen to show, the game has started, and this is an uncaught exception like any other.
    if (this.$midlet && stage().wanted) throw value;
    this.$phone.crash(value);
  }

  private $pause(): Task {
    return inOrder(stage().setForeground(false), call(this, this.$hidden));
  }

  private $hidden(): Callback {
    if (!this.active || !this.$midlet?._pauses) return;
    this.active = false;
    return this.$midlet._enter("paused");
  }

  private $return(): Callback {
    if (this.active || !this.$midlet) return stage().setForeground(true);
    this.resume();
  }

  private $destroy(): void {
    const phone = this.$phone;
    const midlet = this.$midlet;
    const stop = call(phone, phone.stop, "exited");
    phone.spawn(stop, DESTROY_PATIENCE_MS);
    phone.spawn(inOrder(phone.guard(midlet && call(midlet, midlet._enter, "destroyed")), stop));
  }
}

/** The current phone's lifecycle. */
export const lifecycle = perPhone((phone) => new Lifecycle(phone));

/** Starts a MIDlet as the phone's first thread. */
export function launch(phone: Phone, create: MidletFactory): void {
  phone.enter(() => lifecycle().launch(create));
}
