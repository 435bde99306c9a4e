/** Rounds off the peaks where sounds add up past full scale, as a game's music and its effects do. */

/** Samples up to this size pass unchanged. */
const KNEE = 0.8;
/** A wave shaper reads only -1 to 1, so the mix is scaled down by this much on its way in. */
const HEADROOM = 4;
const CURVE_STEPS = 1024;

/** A node to play into, which never gives `destination` more than full scale. Unlike a compressor, it adds no delay. */
export function createLimiter(destination: AudioNode): AudioNode {
  const input = destination.context.createGain();
  const shaper = destination.context.createWaveShaper();
  input.gain.value = 1 / HEADROOM;
  shaper.curve = new Float32Array(2 * CURVE_STEPS + 1).map((_, index) => limit((index / CURVE_STEPS - 1) * HEADROOM));
  input.connect(shaper).connect(destination);
  return input;
}

function limit(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  return excess > 0 ? Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(excess / (1 - KNEE))) : sample;
}
