/** Howler's audio context and master gain, awake only while there is something to hear. */
import { Howler } from "howler/src/howler.core.js";
import { createLimiter } from "./limiter.ts";

/** The events in which browsers let a page start its audio. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
/** The device stays awake this long after a sound, so that the next one starts without delay. */
const LINGER_SECONDS = 10;

export class Output {
  readonly node: AudioNode;
  readonly #context: AudioContext;
  #busy = false;
  #paused = false;
  #unlocked = false;
  #linger: OscillatorNode | null = null;

  /** `onAwake` is called whenever sound has become possible. */
  private constructor(onAwake: () => void) {
    this.node = createLimiter(Howler.masterGain);
    this.#context = Howler.ctx;
    this.#context.addEventListener("statechange", () => {
      if (!this.awake) return;
      this.#unlocked = true;
      onAwake();
      this.#settle();
    });
    // The listeners stay for good, because iOS stops the context again when the player switches apps.
    for (const type of GESTURES) {
      addEventListener(type, () => (this.#busy || !this.#unlocked) && this.#wake(), { capture: true, passive: true });
    }
    this.#settle();
  }

  /** Null in a browser without Web Audio. */
  static open(onAwake: () => void): Output | null {
    // Howler's own unlocking replaces the context and holds sounds back, and its suspending cuts off our nodes.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Asking for the volume makes howler create its context.
    Howler.volume();
    return Howler.usingWebAudio ? new Output(onAwake) : null;
  }

  get awake(): boolean {
    return this.#context.state === "running";
  }

  /** Says whether any sound is playing, or waiting to. */
  setBusy(busy: boolean): void {
    this.#busy = busy;
    if (busy) this.#wake();
    this.#settle();
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    if (paused) void this.#context.suspend();
    else if (this.#busy) this.#wake();
  }

  #wake(): void {
    // A refusal only means that the next gesture has to try again.
    if (!this.#paused) this.#context.resume().catch(() => {});
  }

  /** Counts the idle time on the audio clock, with a wave of no pitch, so that a silent page runs no timer. */
  #settle(): void {
    if (this.#busy) {
      this.#linger?.stop();
      this.#linger = null;
    } else if (!this.#linger && this.awake) {
      const linger = this.#context.createOscillator();
      linger.frequency.value = 0;
      linger.connect(this.node);
      linger.onended = () => {
        if (linger !== this.#linger) return;
        this.#linger = null;
        void this.#context.suspend();
      };
      linger.start();
      linger.stop(this.#context.currentTime + LINGER_SECONDS);
      this.#linger = linger;
    }
  }
}
