/** Starts a MIDlet on a phone, and pauses, resumes and ends it when the host says so. */
import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import { type Callback, finish, type Task } from "../../kernel/task.ts";
import { input } from "../lcdui/input.ts";
import { stage } from "../lcdui/stage.ts";
import type { MIDlet } from "./midlet.ts";

/** How long events wait for a `startApp` that neither returns nor blocks. */
const START_PATIENCE_MS = 2000;
/** How long `destroyApp` may take. */
export const DESTROY_PATIENCE_MS = 1000;

/** Makes the MIDlet, on one of the phone's threads. A Java constructor may block. */
export type MidletFactory = () => MIDlet | Task<MIDlet>;

class Lifecycle {
  /** Whether `startApp` has been called since the last pause. */
  active = false;
  readonly #phone: Phone;
  #midlet: MIDlet | null = null;
  #foreground = true;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  launch(create: MidletFactory): void {
    this.#start(() => this.#first(create));
    input();
    this.#phone.listen("lifecycle", ({ action }) => {
      if (action === "destroy") return this.#destroy();
      this.#foreground = action === "resume";
      events().post(() => (action === "pause" ? this.#pause() : this.#return()));
    });
  }

  /** Calls `startApp` again, unless the MIDlet is active or out of sight. */
  resume(): void {
    const midlet = this.#midlet;
    if (this.active || !this.#foreground || !midlet) return;
    this.active = true;
    this.#start(() => midlet._enter("active"));
  }

  /**
   * Some games never return from `startApp`, so it has a thread of its own. Others are not ready to be painted until it
   * has returned, so events wait for as long as it is busy.
   */
  #start(body: () => Callback): void {
    const starter = this.#phone.spawn(body);
    events().post(() => this.#await(starter));
  }

  *#await(starter: Fiber): Task {
    const phone = this.#phone;
    const deadline = phone.now + START_PATIENCE_MS;
    while (starter.alive && starter.wakeAt <= phone.now && phone.now < deadline) yield 0;
    yield* stage().setForeground(this.#foreground);
  }

  *#first(create: MidletFactory): Task {
    try {
      const made = create();
      this.#midlet = Symbol.iterator in made ? yield* made : made;
      this.active = true;
      yield* finish(this.#midlet._enter("active"));
    } catch (error) {
      // With a screen to show, the game has started, and this is an uncaught exception like any other.
      if (this.#midlet && stage().wanted) throw error;
      this.#phone.crash(error);
    }
  }

  *#pause(): Task {
    yield* stage().setForeground(false);
    if (!this.active || !this.#midlet?._pauses) return;
    this.active = false;
    yield* finish(this.#midlet._enter("paused"));
  }

  #return(): Callback {
    if (this.active || !this.#midlet) return stage().setForeground(true);
    this.resume();
  }

  #destroy(): void {
    const phone = this.#phone;
    const midlet = this.#midlet;
    phone.spawn(() => phone.stop(), DESTROY_PATIENCE_MS);
    phone.spawn(function* () {
      yield* phone.guard(() => midlet?._enter("destroyed"));
      phone.stop();
    });
  }
}

/** The current phone's lifecycle. */
export const lifecycle = perPhone((phone) => new Lifecycle(phone));

/** Starts a MIDlet as the phone's first thread. */
export function launch(phone: Phone, create: MidletFactory): void {
  phone.enter(() => lifecycle().launch(create));
}
