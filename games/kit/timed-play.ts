/** A playing screen with a clock, which neither a reload nor the page's pause or slow motion can cheat. */
import { Device, type Graphics, System, type Task, Thread } from "candybar";
import type { App } from "./app.ts";
import { Play } from "./play.ts";
import { Scene } from "./scene.ts";

const SECOND = 1000;

/** It keeps `slowed` in `notes`, once the clock has run in slow motion. */
export abstract class TimedPlay<State> extends Play<State> {
  /** When the clock last started, or null while it stands. */
  #since: number | null = null;

  /** Whether the clock runs. It stops by itself when the round is over, paused or hidden. */
  protected abstract isTimed(): boolean;

  /** The time on the clock, in milliseconds. */
  get elapsed(): number {
    return this.time + (this.#since === null ? 0 : System.currentTimeMillis() - this.#since);
  }

  /** A running clock is saved each second, as it will be at the end of that second, so that a reload wins no time. */
  override save(): void {
    const { elapsed } = this;
    super.save(this.#since === null ? elapsed : elapsed - (elapsed % SECOND) + SECOND - 1);
  }

  override speedChanged(): void {
    if (this.#since === null) return;
    const speed = Device.speed();
    if (speed === 0) this.app.open(new Veil(this.app));
    else if (speed < 1) this.notes.slowed = 1;
  }

  override hidden(): void {
    this.#setClock(false);
    super.hidden();
  }

  protected override began(): void {
    this.#since = null;
  }

  protected override moved(_move: number, _before: State): void {
    this.#setClock(this.#isDue());
  }

  protected override proceed(): void {
    super.proceed();
    this.#setClock(this.#isDue());
    this.speedChanged();
  }

  #isDue(): boolean {
    return this.inProgress && this.isTimed();
  }

  #setClock(running: boolean): void {
    this.time = this.elapsed;
    this.#since = running ? System.currentTimeMillis() : null;
    if (running) this.run("clock", this.#tick());
    else this.cancel("clock");
  }

  *#tick(): Task {
    for (;;) {
      yield* Thread.sleep(SECOND - (this.elapsed % SECOND));
      this.save();
      this.app.repaint();
    }
  }
}

/** Hides the board for as long as the page keeps the phone frozen, since the clock stands still meanwhile. */
class Veil extends Scene<App> {
  speech(): string[] {
    return ["Paused"];
  }

  paint(g: Graphics): void {
    this.app.paintBackdrop(g, "PAUSED");
  }

  override shown(): void {
    this.speedChanged();
  }

  override speedChanged(): void {
    if (Device.speed() > 0) this.app.close(this);
  }
}
