/** Motorola's music and sound effects, from com.motorola.game and com.motorola.midi. */
import { type Clip, readClip } from "../../formats/sound/clip.ts";
import { checkArgument, checkState } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException, RuntimeException, type Throwable } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import { clampVolume } from "../../midp/media/manager.ts";
import { openClip } from "../../midp/media/open-clip.ts";
import { readResource } from "../common/data.ts";
import { Solo } from "../common/solo.ts";

export const EFFECT_CHANNELS = 4;
const LAST_INSTRUMENT = 176;
/** The instruments after General MIDI's 128 are its drums, from the bass drum on. */
const FIRST_DRUM = 128;
const FIRST_DRUM_KEY = 35;

/** One piece of music plays at a time, with a few effects over it. */
export const mixer = perPhone(() => ({
  music: new Solo(),
  effects: Array.from({ length: EFFECT_CHANNELS }, () => ({ solo: new Solo(), priority: 0 })),
}));

/** A sound cannot be opened. */
export class FileFormatNotSupportedException extends RuntimeException {
  /** @internal */
  static override _className = "com.motorola.game.FileFormatNotSupportedException";

  /** From a message, or from the exception that was the cause. With both, only the message is kept. */
  constructor(reason: string | Throwable | null = null, _cause?: Throwable | null) {
    super(reason === null ? null : reason.toString());
  }
}

/** Music for a GameScreen. */
export class BackgroundMusic extends JavaObject {
  private $clip: Clip | null = null;

  /** From a file of the game. One that is absent throws FileFormatNotSupportedException. */
  static createBackgroundMusic(name: string): BackgroundMusic {
    const music = new BackgroundMusic();
    music.$clip = load(name);
    return music;
  }

  /** Takes another file, and gives 0. */
  loadSound(name: string): number {
    this.$clip = load(name);
    return 0;
  }

  /** Plays from the beginning, in place of any other music. */
  play(loop: boolean): void {
    mixer().music.play(this, this.$clip, loop ? -1 : 1);
  }

  /** Stops, if this is the music that is playing. */
  stop(): void {
    mixer().music.stop(this);
  }
}

/** A short sound for a GameScreen. */
export class SoundEffect extends JavaObject {
  private $clip: Clip | null = null;

  /** From a file of the game. One that is absent throws FileFormatNotSupportedException. */
  static createSoundEffect(name: string): SoundEffect {
    const effect = new SoundEffect();
    effect.$clip = load(name);
    return effect;
  }

  /** Both run from 0 to 100. With every channel busy, the lowest priority gives way, unless it is higher than this. */
  play(volume: number, priority: number): void {
    const { effects } = mixer();
    const channel =
      effects.find(({ solo }) => !solo.owner) ?? effects.reduce((a, b) => (b.priority < a.priority ? b : a));
    if (channel.solo.owner && channel.priority > priority) return;
    channel.priority = priority;
    channel.solo.play(this, this.$clip, 1, clampVolume(volume));
  }

  /** Stops this effect, on whichever channels it is playing. */
  stop(_channel?: number): void {
    for (const { solo } of mixer().effects) solo.stop(this);
  }
}

/** Stands for MidiPlayer as the owner of a sound. */
export const midiOwner = perPhone(() => ({}));

/** Plays one MIDI file at a time, and single notes over it. */
export class MidiPlayer extends JavaObject {
  /** Repeats until `stop`. */
  static readonly PLAY_CONTINUOUS = 0;
  /** Plays to the end. */
  static readonly PLAY_ONCE = 1;

  /** Plays a file of the game, in place of any other music. */
  static play(name: string, mode: number): void {
    checkArgument(mode === MidiPlayer.PLAY_CONTINUOUS || mode === MidiPlayer.PLAY_ONCE, `There is no mode ${mode}`);
    mixer().music.play(midiOwner(), openClip(readResource(name)), mode === MidiPlayer.PLAY_ONCE ? 1 : -1);
  }

  /** Stops the file. */
  static stop(): void {
    mixer().music.stop(midiOwner());
  }

  /** Sounds a note for a quarter of a second. The first three run to 127, `instrument` to 176 and `channel` to 15. */
  static playEffect(note: number, pressure: number, volume: number, instrument: number, channel: number): void {
    const valid = (note | pressure | volume) >> 7 === 0 && channel >> 4 === 0;
    checkArgument(valid && instrument >= 0 && instrument <= LAST_INSTRUMENT, "A value is out of range");
    const { music, effects } = mixer();
    checkState(music.owner === midiOwner(), "No MIDI file is playing");
    effects[channel % EFFECT_CHANNELS].solo.play(midiOwner(), oneNote(note, pressure, volume, instrument));
  }
}

function load(name: string): Clip | null {
  try {
    return openClip(readResource(name));
  } catch (error) {
    throw error instanceof IOException ? new FileFormatNotSupportedException(error) : error;
  }
}

/** A MIDI file with two ticks to the beat, at the usual 120 beats a minute, whose note lasts one tick. */
function oneNote(note: number, pressure: number, volume: number, instrument: number): Clip | null {
  const [channel, key] = instrument < FIRST_DRUM ? [0, note] : [9, instrument - FIRST_DRUM + FIRST_DRUM_KEY];
  const header = Array.from("MThd\0\0\0\x06\0\0\0\x01\0\x02MTrk\0\0\0\x13", (letter) => letter.charCodeAt(0));
  const events = [
    [0, 0xc0 | channel, instrument & 127],
    [0, 0xb0 | channel, 7, volume],
    [0, 0x90 | channel, key, pressure],
    [1, 0x80 | channel, key, 0],
    [0, 0xff, 0x2f, 0],
  ];
  return readClip(Uint8Array.from(header.concat(...events)));
}
