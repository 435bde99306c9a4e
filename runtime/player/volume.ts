/** The page's volume control. The speaker behind it, and howler with it, loads when a game first makes a sound. */
import type { createSpeaker } from "../hosts/browser/audio/speaker.ts";
import type { SoundCommand } from "../kernel/sound.ts";

type Speaker = ReturnType<typeof createSpeaker>;

export class Volume {
  #speaker: Promise<Speaker | undefined> | undefined;
  #tune: (speaker: Speaker) => void = () => {};

  play(command: SoundCommand): void {
    this.#speaker ??= import("../hosts/browser/audio/speaker.ts").then(
      ({ createSpeaker }) => {
        const speaker = createSpeaker();
        this.#tune(speaker);
        return speaker;
      },
      // The game plays on in silence, and the next sound tries again.
      () => {
        this.#speaker = undefined;
        return undefined;
      },
    );
    this.#use((speaker) => speaker.play(command));
  }

  /** `volume` runs from 0 to 100. */
  set(volume: number, muted: boolean, paused: boolean): void {
    this.#tune = (speaker) => {
      speaker.setVolume(volume / 100);
      speaker.setMuted(muted);
      speaker.setPaused(paused);
    };
    this.#use(this.#tune);
  }

  /** Stops and forgets a game's sounds. */
  reset(): void {
    this.#use((speaker) => speaker.reset());
  }

  #use(action: (speaker: Speaker) => void): void {
    this.#speaker?.then((speaker) => speaker && action(speaker));
  }
}
