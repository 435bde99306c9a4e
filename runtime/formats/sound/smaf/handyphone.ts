/** Reads the Handyphone Standard of Yamaha's MA-1 and MA-2 chips: four channels to a track, each with one voice. */
import { BEND, CONTROL, EXPRESSION, gainOf, PROGRAM, type Score, VOLUME, type Wave } from "./score.ts";
import type { Sequence } from "./sequence.ts";

const CHANNELS = 4;
const SET_PROGRAM = 0x30;
const SET_BANK = 0x31;
const SET_OCTAVE = 0x32;
const SET_BEND = 0x34;
const SET_VOLUME = 0x37;
const SET_EXPRESSION = 0x3b;
/** SMAF/Phrase has a second code for the same control. */
const SET_PHRASE_EXPRESSION = 0x36;
/** In a bank from this one on, a program is one drum, numbered by its key in General MIDI's kit. */
const FIRST_DRUM_BANK = 0x80;
const LOWEST_OCTAVE = 3;

interface Handlers {
  note(channel: number, code: number, length: number): void;
  control(channel: number, control: number, value: number): void;
}

/** Notes and audio share their framing. The short forms of a control are handed on as its long form. */
function walk(sequence: Sequence, score: Score, handlers: Handlers): void {
  while (!score.full && sequence.next()) {
    score.reach(sequence.ms);
    const first = sequence.byte();
    if (first === 0xff) {
      if (sequence.byte() === 0xf0) sequence.skip(sequence.byte());
    } else if (first) {
      const length = sequence.gate();
      if (length && sequence.started) handlers.note(first >> 6, first & 0x3f, length);
    } else {
      const second = sequence.byte();
      const [channel, code, step] = [second >> 6, second & 0x3f, second & 15];
      if (code === 0 || code >= SET_PROGRAM) handlers.control(channel, code, sequence.byte());
      else if (code < 0x10) handlers.control(channel, SET_EXPRESSION, step > 1 ? Math.min(127, step * 8 + 15) : 0);
      else if (code < 0x20) handlers.control(channel, SET_BEND, step * 8);
    }
  }
}

/**
 * Adds a track's notes on the MIDI channels from `4 * track`.
 * A phrase numbers its own `voices` in place of programs, and they are given here as General MIDI's.
 */
export function readHandyphoneNotes(sequence: Sequence, score: Score, track: number, voices?: number[]): void {
  const channels = Array.from({ length: CHANNELS }, (_, index) => {
    const number = track * CHANNELS + index;
    score.setDrums(0, number, false);
    if (voices) score.send(0, PROGRAM | number, voices[0]);
    return { number, drums: false, program: 0, octave: 0 };
  });
  walk(sequence, score, {
    note(index, code, length) {
      const { number, drums, program, octave } = channels[index];
      const key = drums ? program : (LOWEST_OCTAVE + octave + (code >> 4)) * 12 + (code & 15);
      if (key >= 0 && key < 128) score.note(sequence.ms, length, number, key, 127, number);
    },
    control(index, control, value) {
      const channel = channels[index];
      const { ms } = sequence;
      const { number } = channel;
      if (control === SET_PROGRAM) {
        channel.program = voices?.[value] ?? value;
        score.send(ms, PROGRAM | number, channel.program);
      } else if (control === SET_BANK) {
        channel.drums = value >= FIRST_DRUM_BANK;
        score.setDrums(ms, number, channel.drums);
      } else if (control === SET_OCTAVE) channel.octave = value > 0x7f ? 0x80 - value : value;
      else if (control === SET_BEND) score.send(ms, BEND | number, 0, value);
      else if (control === SET_VOLUME) score.send(ms, CONTROL | number, VOLUME, value);
      else if (control === SET_EXPRESSION || control === SET_PHRASE_EXPRESSION)
        score.send(ms, CONTROL | number, EXPRESSION, value);
    },
  });
}

/** Adds an audio track, whose notes are the numbers of `waves`. */
export function readHandyphoneAudio(sequence: Sequence, score: Score, waves: readonly Wave[]): void {
  const channels = Array.from({ length: CHANNELS }, () => ({ volume: 127, expression: 127 }));
  walk(sequence, score, {
    note(index, code, length) {
      score.cue(sequence.ms, length, waves[code], gainOf(channels[index].volume, channels[index].expression));
    },
    control(index, control, value) {
      if (control === SET_VOLUME) channels[index].volume = value;
      else if (control === SET_EXPRESSION) channels[index].expression = value;
    },
  });
}
