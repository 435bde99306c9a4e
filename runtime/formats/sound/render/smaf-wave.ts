/** Decodes a recorded wave of a SMAF file, and mixes its channels into one. */
import { ADPCM, UNSIGNED, type Wave } from "../smaf/score.ts";

/** How a code changes the step, in 256ths. */
const STEP_SCALES = [230, 230, 230, 230, 307, 409, 512, 614];
const LEAST_STEP = 127;
const MOST_STEP = 24576;

export function decodeWave(wave: Wave): Int16Array {
  const { channels, encoding, body } = wave;
  const bits = encoding === ADPCM ? 4 : wave.bits;
  const out = new Int16Array(Math.floor((body.length * 8) / bits / channels));
  for (let channel = 0; channel < channels; channel++) {
    const next = encoding === ADPCM ? adpcmReader(body) : pcmReader(wave);
    for (let frame = 0; frame < out.length; frame++) out[frame] += next(frame * channels + channel) / channels;
  }
  return out;
}

/** Yamaha's 4-bit ADPCM, with the low half of a byte first. One channel's codes must be read in order. */
function adpcmReader(body: Uint8Array): (index: number) => number {
  let sample = 0;
  let step = LEAST_STEP;
  return (index) => {
    const code = body[index >> 1] >> (4 * (index & 1));
    const change = (step * (2 * (code & 7) + 1)) >> 3;
    sample = Math.max(-0x8000, Math.min(0x7fff, sample + (code & 8 ? -change : change)));
    step = Math.max(LEAST_STEP, Math.min(MOST_STEP, (step * STEP_SCALES[code & 7]) >> 8));
    return sample;
  };
}

/** The most significant byte comes first. */
function pcmReader({ body, bits, encoding }: Wave): (index: number) => number {
  const width = bits / 8;
  const sign = encoding === UNSIGNED ? 0x80 : 0;
  return (index) => (((body[index * width] ^ sign) << 24) >> 16) | (width > 1 ? body[index * width + 1] : 0);
}
