/** Decodes the samples of a WAV file as they are played, and mixes its channels into one. */
import { A_LAW, FLOAT, IMA_ADPCM, MU_LAW, type Wav } from "../wav.ts";
import { type Source, sampledSource } from "./source.ts";

const FULL_SCALE = 0x8000;
const ADPCM_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const ADPCM_MOVES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** Gives one channel of one frame, on the scale of 16 bits. */
type SampleReader = (frame: number, channel: number) => number;

export function wavSource(wav: Wav): Source {
  const read = wav.encoding === IMA_ADPCM ? adpcmReader(wav) : plainReader(wav);
  return sampledSource(wav.rate, wav.frames, (frame) => {
    let sum = 0;
    for (let channel = 0; channel < wav.channels; channel++) sum += read(frame, channel);
    return sum / (wav.channels * FULL_SCALE);
  });
}

function plainReader({ encoding, body, width, channels }: Wav): SampleReader {
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  return (frame, channel) => {
    const at = (frame * channels + channel) * width;
    if (encoding === A_LAW) return fromALaw(body[at]);
    if (encoding === MU_LAW) return fromMuLaw(body[at]);
    if (encoding === FLOAT && width >= 4) {
      const value = width >= 8 ? view.getFloat64(at, true) : view.getFloat32(at, true);
      return clamp(value || 0, -1, 1) * FULL_SCALE;
    }
    // Only 8-bit samples are unsigned. Of wider ones, the top 16 bits are enough.
    return width === 1 ? (body[at] - 128) << 8 : view.getInt16(at + width - 2, true);
  };
}

function fromALaw(byte: number): number {
  const code = byte ^ 0x55;
  const segment = (code >> 4) & 7;
  const step = ((code & 15) << 4) + 8;
  const size = segment ? (step + 256) << (segment - 1) : step;
  return code & 0x80 ? size : -size;
}

function fromMuLaw(byte: number): number {
  const code = ~byte;
  const size = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
  return code & 0x80 ? -size : size;
}

/** Keeps one decoded block at a time. */
function adpcmReader({ body, block, channels }: Wav): SampleReader {
  const perBlock = Math.max(1, Math.floor(block / (4 * channels)) * 8 - 7);
  const decoded = new Int16Array(perBlock * channels);
  let held = -1;
  return (frame, channel) => {
    const wanted = Math.floor(frame / perBlock);
    for (let each = 0; wanted !== held && each < channels; each++) {
      const out = decoded.subarray(each * perBlock, (each + 1) * perBlock);
      decodeAdpcm(body.subarray(wanted * block + 4 * each), 4 * channels, out);
    }
    held = wanted;
    return decoded[channel * perBlock + (frame % perBlock)];
  };
}

/** Decodes one channel of a block. Its header and its codes come in groups of 4 bytes, `stride` apart. */
function decodeAdpcm(bytes: Uint8Array, stride: number, out: Int16Array): void {
  out[0] = bytes[0] | (bytes[1] << 8);
  let index = bytes[2] & 0x7f;
  for (let i = 0; i < out.length - 1; i++) {
    const code = (bytes[((i >> 3) + 1) * stride + ((i >> 1) & 3)] >> ((i & 1) * 4)) & 15;
    index = clamp(index, 0, ADPCM_STEPS.length - 1);
    const step = ADPCM_STEPS[index];
    const change = (step >> 3) + (code & 4 ? step : 0) + (code & 2 ? step >> 1 : 0) + (code & 1 ? step >> 2 : 0);
    out[i + 1] = clamp(out[i] + (code & 8 ? -change : change), -FULL_SCALE, FULL_SCALE - 1);
    index += ADPCM_MOVES[code & 7];
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
