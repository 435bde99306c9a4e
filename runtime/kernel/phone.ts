/** The phone: it owns the clock, the threads, the screen and the seed, so that every run can be repeated. */

import { Surface } from "../raster/surface.ts";
import { Fiber } from "./fiber.ts";
import type { Host, LogEntry, PhoneEvent, Status } from "./host.ts";
import { andAlways, call, inOrder, type Outcome, type Step } from "./routine.ts";
import type { Bundle, Setup } from "./setup.ts";
import type { Task } from "./task.ts";

/** Every step costs this much. Time then always moves, and a run is the same however a host slices it. */
const STEP_MS = 1 / 1024;

type EventOf<Type> = Extract<PhoneEvent, { type: Type }>;

export class Phone {
  /** Like `current`, but null while a module loads. Only `enter` sets it. */
  static currentOrNull: Phone | null = null;
  /** @internal Set by the JVM, so that `java.*` works on its values and charges it. See `java/lang/client.ts`. */
  _client: object | null = null;
  /** Virtual milliseconds since the start. Work that takes time on a phone adds to it. */
  now = 0;
  status: Status = "running";
  /** Why the phone crashed. */
  failure: string | null = null;
  /** The fiber that is running, if any. */
  fiber: Fiber | null = null;
  readonly screen: Surface;
  readonly host: Host;
  readonly bundle: Bundle;
  readonly setup: Setup;
  /** The least time between two frames. */
  readonly frameMs: number;
  /** The state that the API keeps for this phone. See `perPhone`. */
  readonly slots: unknown[] = [];
  /** Told of each event with its stamp, for a recording. */
  onEvent: ((at: number, event: PhoneEvent) => void) | null = null;
  /** Told of each frame, for a recording. */
  onFrame: ((screen: Surface) => void) | null = null;
  /** Called when the phone stops, to hand the host whatever is still held back. */
  readonly onStop: (() => void)[] = [];

  private readonly $fibers: Fiber[] = [];
  private readonly $listeners = new Map<string, (event: never) => void>();
  private readonly $said = new Set<string>();
  private $tickets = 0;
  private $seeds = 0;
  private $undriven: string | null = null;

  constructor(host: Host, bundle: Bundle, setup: Setup) {
    this.host = host;
    this.bundle = bundle;
    this.setup = setup;
    this.screen = new Surface(setup.width, setup.height);
    this.frameMs = setup.pace.frameMs / (bundle.property("Candybar-Frame-Rate") === "60" ? 2 : 1);
  }

  /** The phone whose code is running. Java's static methods reach their phone through this. */
  static get current(): Phone {
    if (Phone.currentOrNull) return Phone.currentOrNull;
    throw new Error("No phone is running. Call the API from a MIDlet, not while a module loads.");
  }

  /** Calls `action` with this phone as the current one. */
  enter<Result>(action: () => Result): Result {
    const outer = Phone.currentOrNull;
    Phone.currentOrNull = this;
    try {
      return action();
    } finally {
      Phone.currentOrNull = outer;
    }
  }

  /** The running fiber, for code that is about to block it. */
  get running(): Fiber {
    return this.fiber as Fiber;
  }

  /** The threads that are alive, the runtime's own among them. */
  get fibers(): readonly Fiber[] {
    return this.$fibers;
  }

  /** The date, in whole milliseconds since 1970. */
  get date(): number {
    return this.setup.epoch + Math.floor(this.now);
  }

  /** When something next happens by itself. Infinity if the phone is idle or has stopped. */
  get nextDue(): number {
    const next = this.$next();
    return next ? Math.max(this.now, next.wakeAt) : Infinity;
  }

  /** Runs every step that starts before `time`. `enough` is asked after each step, and may end the call early. */
  runUntil(time: number, enough?: () => boolean): void {
    this.enter(() => {
      for (let next = this.$next(); next && Math.max(this.now, next.wakeAt) < time; next = this.$next()) {
        this.$step(next);
        if (enough?.()) return;
      }
      if (this.status === "running") this.now = Math.max(this.now, time);
    });
  }

  /** Takes an event from outside, stamped with the present time. */
  send(event: PhoneEvent): void {
    if (this.status !== "running") return;
    this.onEvent?.(this.now, event);
    this.enter(() => this.$listeners.get(event.type)?.(event as never));
  }

  /** Names the one receiver of a type of event. It runs outside any thread, so it calls no game code. */
  listen<Type extends PhoneEvent["type"]>(type: Type, listener: (event: EventOf<Type>) => void): void {
    this.$listeners.set(type, listener);
  }

  /** Starts a thread after `delay`. An exception ends that thread alone, and is logged. */
  spawn(body: Step, delay = 0): Fiber {
    const fiber = new Fiber(this, this.guard(body));
    this.$fibers.push(fiber);
    this.schedule(fiber, delay);
    return fiber;
  }

  /** Ends a fiber of the runtime's own, such as a timeout, without running any more of it. */
  cancel(fiber: Fiber | null): void {
    if (!fiber?.alive) return;
    fiber.alive = false;
    this.$fibers.splice(this.$fibers.indexOf(fiber), 1);
  }

  schedule(fiber: Fiber, delay: number): void {
    fiber.wakeAt = this.now + delay;
    fiber.ticket = this.$tickets++;
  }

  /** Runs game code to its end. An exception is logged, and the game goes on. */
  guard(body: Step): Task {
    return andAlways(body, call(this, this.$report));
  }

  /** Wraps the task of a public blocking call, so that one which is never driven is reported. */
  blocking<Result = void>(name: string, task: Step): Task<Result> {
    const forgotten = this.$takeUndriven();
    if (forgotten) throw new Error(forgotten);
    this.$undriven = name;
    return inOrder(call(this, this.$driven), task);
  }

  /** The next of a sequence of well-mixed 32-bit numbers that the seed fixes. */
  nextSeed(): number {
    let x = this.setup.seed ^ Math.imul(++this.$seeds, 0x9e3779b9);
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return x ^ (x >>> 16);
  }

  log(kind: LogEntry["kind"], text: string): void {
    this.host.log({ kind, text });
  }

  /** Logs a remark the first time that it is made. */
  logOnce(kind: LogEntry["kind"], text: string): void {
    if (this.$said.has(kind + text)) return;
    this.$said.add(kind + text);
    this.log(kind, text);
  }

  /** Ends the run. No further step is taken. */
  stop(status: Status = "exited"): void {
    if (this.status !== "running") return;
    this.status = status;
    for (const flush of this.onStop) flush();
  }

  /** The game could not start, or the runtime itself failed. */
  crash(error: unknown): void {
    if (this.status !== "running") return;
    this.failure = describe(error);
    this.log("error", this.failure);
    this.stop("crashed");
  }

  private $report({ value, failed }: Outcome): void {
    if (!failed) return;
    if (this.fiber) this.fiber.uncaught = value;
    this.log("error", describe(value));
  }

  private $driven(): void {
    this.$undriven = null;
  }

  private $takeUndriven(): string | null {
    const name = this.$undriven;
    this.$undriven = null;
    return name && `${name} was called without yield*, so it did nothing. Write: yield* ${name}(...)`;
  }

  private $next(): Fiber | undefined {
    if (this.status !== "running") return undefined;
    let next: Fiber | undefined;
    for (const fiber of this.$fibers) {
      if (!next || fiber.wakeAt < next.wakeAt || (fiber.wakeAt === next.wakeAt && fiber.ticket < next.ticket)) {
        next = fiber;
      }
    }
    return next;
  }

  private $step(fiber: Fiber): void {
    this.now = Math.max(this.now, fiber.wakeAt);
    this.fiber = fiber;
    const { done, value } = fiber.task.next();
    this.fiber = null;
    if (value !== 0) fiber.rests++;
    if (done) this.cancel(fiber);
    else this.schedule(fiber, typeof value === "number" && value >= 0 ? value : this.setup.pace.yieldMs);
    this.now += STEP_MS;
    const forgotten = this.$takeUndriven();
    if (forgotten) this.logOnce("error", forgotten);
  }
}

/** Gives each phone its own copy of some state, made on first use. It is how the API does without mutable statics. */
export function perPhone<State>(create: (phone: Phone) => State): () => State {
  const get = (): State => {
    const phone = Phone.current;
    phone.slots[slot] ??= create(phone);
    return phone.slots[slot] as State;
  };
  const slot = slotGetters.push(get) - 1;
  return get;
}

/** What `perPhone` returned for each slot. A slot's number depends on the order of loading, so a record names its getter. */
export const slotGetters: (() => unknown)[] = [];

/** An exception as a line that names it, followed by its stack. */
function describe(error: unknown): string {
  const head = String(error);
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  // V8 opens a stack with its own heading, and marks each frame with "at". Other engines give frames alone.
  const frames = stack.split("\n").filter((line) => /^\s+at |@.*:\d+$/.test(line));
  return [head, ...frames].join("\n");
}
