/** Paces a phone by the wall clock. An idle phone has no timer. */
import type { Phone } from "../../kernel/phone.ts";

/** A phone that has fallen further behind than this drops the rest, and does not race to make it up. */
const MAX_CATCH_UP_MS = 100;
/** The phone is run for this long at a time, so that keys get a turn. */
const SLICE_MS = 6;
/** Work that is due this soon is done now, which puts a key's frame in the same turn as the key. */
const LOOK_AHEAD_MS = 2;
/** Before it freezes, a phone gets this long to hide its screen and to save. */
const WIND_DOWN_MS = 100;
/** `setTimeout` fires at once for a delay that does not fit in 32 bits. */
const MAX_TIMER_MS = 2 ** 30;

export class WallClock {
  #phone: Phone;
  readonly #afterTick: (idleMs: number) => void;
  /** The phone's time that the wall clock calls for, as of `#wall`. */
  #due = 0;
  #wall = performance.now();
  #speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Comes round sooner than a timer, which browsers hold to 4 ms. */
  readonly #again = new MessageChannel();
  #hurrying = false;
  /** The wall time spent in ticks, up to `#wall`. */
  #worked = 0;

  /** `afterTick` hears how long the phone will now be idle. */
  constructor(phone: Phone, afterTick: (idleMs: number) => void) {
    this.#phone = phone;
    this.#afterTick = afterTick;
    this.#again.port1.onmessage = () => {
      this.#hurrying = false;
      this.tick();
    };
  }

  /** Paces another phone, from where its own clock stands. */
  use(phone: Phone): void {
    this.#phone = phone;
    this.#due = phone.now;
    this.#wall = performance.now();
  }

  /** 1 is a phone's own pace, and 0 freezes it. */
  setSpeed(speed: number): void {
    this.catchUp();
    if (speed === 0 && this.#speed !== 0) this.#due += WIND_DOWN_MS;
    this.#speed = speed;
  }

  /** The wall time that the phone has run for since the last call. Only its own steps call this. */
  takeWork(): number {
    const thisTick = performance.now() - this.#wall;
    const worked = this.#worked + thisTick;
    this.#worked = -thisTick;
    return worked;
  }

  /** Brings an idle phone up to the present, so that an event gets the right stamp. */
  catchUp(): void {
    const phone = this.#phone;
    const wall = performance.now();
    const next = phone.nextDue;
    this.#due = Math.min(this.#due + (wall - this.#wall) * this.#speed, next + MAX_CATCH_UP_MS * (this.#speed || 2));
    this.#wall = wall;
    phone.runUntil(Math.min(this.#due, next));
  }

  /** Runs what is due, and arranges the next tick. */
  tick(): void {
    const phone = this.#phone;
    clearTimeout(this.#timer);
    this.catchUp();
    const end = this.#wall + SLICE_MS;
    const until = this.#due + LOOK_AHEAD_MS;
    try {
      phone.runUntil(until, () => performance.now() > end);
    } catch (error) {
      phone.crash(error);
    }
    const spent = performance.now() - this.#wall;
    this.#worked += spent;
    const behind = phone.nextDue < until;
    const idleMs = behind ? 0 : (phone.nextDue - this.#due) / this.#speed - spent;
    if (behind && !this.#hurrying) this.#again.port2.postMessage(0);
    else if (!behind && idleMs < Infinity) this.#timer = setTimeout(() => this.tick(), Math.min(idleMs, MAX_TIMER_MS));
    this.#hurrying ||= behind;
    this.#afterTick(idleMs);
  }
}
