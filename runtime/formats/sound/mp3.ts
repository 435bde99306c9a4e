/** Measures an MP3 file by walking its frames. */

/** Layer III bit rates in units of 8 kbit/s, for MPEG-1 and for the later versions. 0 is not a rate. */
const MPEG1_RATES = [0, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40];
const MPEG2_RATES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20];
const ID3 = 0x49;

/** The length in milliseconds, or 0 if the bytes are not an MP3 file. */
export function measureMp3(bytes: Uint8Array): number {
  const start = bytes[0] === ID3 ? 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
  let ms = 0;
  let adjacent = 0;
  let frames = 0;
  for (let at = start, expected = start; at < bytes.length; ) {
    const version = (bytes[at + 1] >> 3) & 3;
    const mpeg1 = version === 3;
    const layer3 = bytes[at] === 0xff && (bytes[at + 1] & 0xe6) === 0xe2;
    const bytesPerMs = layer3 && (mpeg1 ? MPEG1_RATES : MPEG2_RATES)[bytes[at + 2] >> 4];
    const frameMs = bytesPerMs && (version ? 1152 : 2304) / [44.1, 48, 32][(bytes[at + 2] >> 2) & 3];
    if (frameMs) {
      frames++;
      if (at === expected) adjacent++;
      ms += frameMs;
      // The tiny addition keeps a length that is exactly whole from being rounded down.
      at += Math.floor(frameMs * bytesPerMs + 1e-6) + ((bytes[at + 2] >> 1) & 1);
      expected = at;
    } else {
      at++;
    }
  }
  // Any data holds a header now and then. In an MP3 they follow one another.
  return adjacent > frames / 2 ? ms : 0;
}
