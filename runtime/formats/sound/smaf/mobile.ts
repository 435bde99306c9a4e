/** Reads the Mobile Standard of Yamaha's MA-3 and MA-5 chips, which is close to MIDI but gives each note its length. */
import { BANK, BEND, CONTROL, EXPRESSION, gainOf, PROGRAM, type Score, VOLUME, type Wave } from "./score.ts";
import type { Sequence } from "./sequence.ts";

const NOTE = 0x80;
const NOTE_WITH_VELOCITY = 0x90;
const EXCLUSIVE = 0xf0;
const META = 0xff;
const END = 0x2f;
const DRUM_CHANNEL = 9;
const DRUM_BANK = 0x7d;
const MELODY_BANK = 0x7c;
const BANK_FINE = 32;

/** The keys below and above the drum kit start the waves 1 to 13 and 14 to 32. 0 is no wave. */
function waveNumber(key: number): number {
  return key <= 12 ? key + 1 : key >= 92 && key <= 110 ? key - 78 : 0;
}

export function readMobileNotes(sequence: Sequence, score: Score, waves: readonly Wave[]): void {
  const channels = Array.from({ length: 16 }, (_, number) => ({
    drums: number === DRUM_CHANNEL,
    velocity: 64,
    volume: 100,
    expression: 127,
  }));
  while (!score.full && sequence.next()) {
    const { ms } = sequence;
    score.reach(ms);
    const status = sequence.byte();
    const [kind, number] = [status & 0xf0, status & 15];
    const channel = channels[number];
    if (status === EXCLUSIVE) {
      sequence.skip(sequence.number());
      continue;
    }
    const first = sequence.byte();
    if (status < NOTE || (status === META && first === END)) return;
    if (kind === NOTE || kind === NOTE_WITH_VELOCITY) {
      if (kind === NOTE_WITH_VELOCITY) channel.velocity = sequence.byte();
      const length = sequence.gate();
      const wave = channel.drums && waveNumber(first);
      if (!length || !sequence.started) continue;
      if (wave) score.cue(ms, length, waves[wave], gainOf(channel.velocity, channel.volume, channel.expression));
      else score.note(ms, length, number, first, channel.velocity, first * 16 + number);
    } else if (kind === CONTROL) {
      const value = sequence.byte();
      if (first === VOLUME) channel.volume = value;
      if (first === EXPRESSION) channel.expression = value;
      if (first === BANK) {
        channel.drums = value === DRUM_BANK || (number === DRUM_CHANNEL && value !== MELODY_BANK);
        score.setDrums(ms, number, channel.drums);
      } else if (first !== BANK_FINE) score.send(ms, status, first, value);
    } else if (kind === PROGRAM) score.send(ms, status, first);
    else if (kind === BEND) score.send(ms, status, first, sequence.byte());
    // Of the reserved messages, only 0xa0 has a second byte.
    else if (kind === 0xa0) sequence.skip(1);
  }
}
