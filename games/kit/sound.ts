/** Short tunes, played a tone at a time. */
import { Manager, type Task, Thread } from "candybar";

/** Pairs of a MIDI note (0 is a rest) and its length in milliseconds. */
export type Tune = readonly number[];

export const TICK: Tune = [88, 15];
export const REFUSED: Tune = [45, 60];
export const WON: Tune = [72, 90, 76, 90, 79, 90, 84, 160, 79, 90, 84, 300];
export const LOST: Tune = [67, 150, 63, 150, 60, 150, 55, 380];
export const DRAWN: Tune = [72, 130, 67, 130, 72, 260];

const VOLUME = 60;

/** Plays one tune at a time: a new one cuts off the last. */
export class Beeper {
  #started = 0;

  play(tune: Tune): void {
    const turn = ++this.#started;
    new Thread({ run: () => this.#tones(tune, turn) }).start();
  }

  *#tones(tune: Tune, turn: number): Task {
    for (let at = 0; at < tune.length && turn === this.#started; at += 2) {
      if (tune[at]) Manager.playTone(tune[at], tune[at + 1], VOLUME);
      yield* Thread.sleep(tune[at + 1]);
    }
  }
}
