/** The synthesiser's instruments: one for each family of General MIDI, a few soloists, and a drum kit. */

/** Two sine waves, one bending the other's phase as in the FM chips of the time, and some noise. Times are seconds. */
export interface Patch {
  /** The modulator's pitch as a multiple of the note's. */
  readonly ratio: number;
  /** The depth of modulation in radians, which is the brightness, as the note starts and once it has settled. */
  readonly bright: number;
  readonly settled: number;
  readonly attack: number;
  /** How fast the loudness falls towards `sustain`, a share of its peak. */
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  readonly level: number;
  /** The share of the sound that is noise. */
  readonly noise: number;
  /** From 0 for white noise to 1 for only its highest part. */
  readonly hiss: number;
  /** The note starts this many times its pitch too high and falls, as a drum's does. */
  readonly sweep: number;
}

const PLAIN: Patch = {
  ...{ ratio: 1, bright: 1, settled: 1, attack: 0.004, decay: 0.3, sustain: 0.8, release: 0.05 },
  ...{ level: 1, noise: 0, hiss: 0, sweep: 0 },
};
const patch = (changes: Partial<Patch>): Patch => ({ ...PLAIN, ...changes });

/** Eight programs to a family, in General MIDI's order. */
const FAMILIES = Object.values({
  piano: patch({ bright: 1.9, settled: 0.8, decay: 0.7, sustain: 0, release: 0.07, level: 1.3 }),
  chromatic: patch({ ratio: 5, bright: 1.1, settled: 0.15, decay: 0.45, sustain: 0, release: 0.18, level: 1.1 }),
  organ: patch({ ratio: 2, bright: 1.2, settled: 0.9, sustain: 1, release: 0.02, level: 0.65 }),
  guitar: patch({ ratio: 3, bright: 1.5, settled: 0.4, decay: 0.5, sustain: 0, level: 1.1 }),
  bass: patch({ bright: 2.4, settled: 1.3, decay: 0.5, sustain: 0.3, release: 0.03, level: 1.3 }),
  strings: patch({ bright: 1.4, settled: 2.1, attack: 0.05, sustain: 1, release: 0.09, level: 0.7 }),
  ensemble: patch({ bright: 1.1, settled: 1.5, attack: 0.09, sustain: 1, release: 0.16, level: 0.6 }),
  brass: patch({ bright: 3.4, settled: 2.6, attack: 0.025, level: 0.85 }),
  reed: patch({ ratio: 2, bright: 2, settled: 1.6, attack: 0.02, sustain: 0.9, level: 0.75 }),
  pipe: patch({ bright: 0.6, settled: 0.35, attack: 0.035, sustain: 0.9, level: 0.9, noise: 0.02 }),
  lead: patch({ bright: 2.9, settled: 2.7, sustain: 0.9, release: 0.03, level: 0.7 }),
  pad: patch({ ratio: 2, bright: 0.4, settled: 1, attack: 0.2, sustain: 1, release: 0.22, level: 0.6 }),
  effects: patch({ ratio: 4, bright: 1.3, settled: 0.4, attack: 0.02, decay: 1, sustain: 0.3, release: 0.22 }),
  ethnic: patch({ ratio: 3, bright: 2.4, settled: 0.8, decay: 0.35, sustain: 0, release: 0.09 }),
  percussive: patch({ ratio: 3.5, bright: 1.2, settled: 0, decay: 0.16, sustain: 0, release: 0.16, level: 1.3 }),
  noises: patch({ attack: 0.02, decay: 0.4, sustain: 0.15, release: 0.12, level: 0.5, noise: 0.85 }),
});

const DISTORTED = patch({ bright: 4.2, settled: 3.4, decay: 0.9, sustain: 0.6, level: 0.7 });

/** Programs that sound nothing like the rest of their family. */
const SOLOISTS: Readonly<Record<number, Patch>> = {
  29: DISTORTED,
  30: DISTORTED,
  // Pizzicato, harp, timpani and the orchestra hit.
  45: patch({ bright: 1.6, settled: 0.3, decay: 0.12, sustain: 0, level: 1.3 }),
  46: patch({ ratio: 2, bright: 1, settled: 0.2, decay: 0.6, sustain: 0, release: 0.2, level: 1.1 }),
  47: patch({ ratio: 1.5, settled: 0.3, decay: 0.35, sustain: 0, release: 0.2, level: 1.5, noise: 0.06 }),
  55: patch({ bright: 4, settled: 1.5, decay: 0.16, sustain: 0, release: 0.1, level: 1.3, noise: 0.12 }),
  // The square lead.
  80: patch({ ratio: 2, bright: 1.3, settled: 1.3, sustain: 1, release: 0.02, level: 0.65 }),
  // The gunshot.
  127: patch({ decay: 0.12, sustain: 0, release: 0.12, level: 1.5, noise: 0.9 }),
};

export function instrument(program: number): Patch {
  return SOLOISTS[program] ?? FAMILIES[program >> 3];
}

const struck = (changes: Partial<Patch>): Patch => patch({ bright: 0, settled: 0, attack: 0, sustain: 0, ...changes });
const KICK = struck({ decay: 0.08, level: 2.4, sweep: 2.2, noise: 0.02 });
const SNARE = struck({ decay: 0.06, level: 1.7, sweep: 0.5, noise: 0.6, hiss: 0.3 });
const CLAP = struck({ decay: 0.05, level: 1.1, noise: 0.92, hiss: 0.4 });
const SKIN = struck({ decay: 0.11, level: 1.5, sweep: 0.5, noise: 0.06 });
const WOOD = struck({ ratio: 2.7, bright: 0.8, decay: 0.022, level: 1.2 });
const BELL = struck({ ratio: 1.48, bright: 1.3, settled: 0.8, decay: 0.1, level: 0.7 });
const SHAKER = struck({ decay: 0.025, level: 0.7, noise: 1, hiss: 1 });
const OPEN_HAT = struck({ decay: 0.13, level: 0.6, noise: 1, hiss: 1 });
const CYMBAL = struck({ ratio: 1.41, bright: 6, settled: 5, decay: 0.3, level: 0.7, noise: 0.85, hiss: 0.9 });

/** Each patch with its keys in General MIDI's kit, and the note that each key sounds. */
const KIT: readonly (readonly [Patch, Readonly<Record<number, number>>])[] = [
  [KICK, { 35: 33, 36: 35 }],
  [SNARE, { 38: 54, 40: 57 }],
  [CLAP, { 39: 72, 58: 84, 73: 80, 74: 78 }],
  [SKIN, { 41: 41, 43: 44, 45: 47, 47: 50, 48: 53, 50: 56 }],
  [SKIN, { 60: 69, 61: 64, 62: 62, 63: 60, 64: 55, 65: 65, 66: 59, 78: 74, 79: 62 }],
  [WOOD, { 37: 79, 75: 98, 76: 84, 77: 79 }],
  [BELL, { 53: 93, 56: 73, 67: 81, 68: 76, 71: 98, 72: 95, 80: 106, 81: 106 }],
  [OPEN_HAT, { 46: 96, 51: 96, 54: 96, 59: 96 }],
  [CYMBAL, { 49: 86, 52: 80, 55: 92, 57: 84 }],
];

/** The patch and the note for a key of the drum channel. Closed hi-hats and all other small things are a shaker. */
export function drum(key: number): [Patch, number] {
  const entry = KIT.find(([, notes]) => key in notes);
  return entry ? [entry[0], entry[1][key]] : [SHAKER, 96];
}
