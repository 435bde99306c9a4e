/** Plays a SMAF score: its notes on the synthesiser, with its recorded waves mixed in. */
import type { Cue, Score, Wave } from "../smaf/score.ts";
import { midiSource } from "./midi-source.ts";
import { decodeWave } from "./smaf-wave.ts";
import type { Source } from "./source.ts";

const FULL_SCALE = 0x8000;
/** The chips play two waves at once. A few more do no harm, and a flood would freeze the page. */
const MAX_WAVES = 4;

export function smafSource(score: Score): Source {
  const { cues } = score;
  const notes = score.events.length || !cues.length ? midiSource(score) : null;
  const rate = notes?.rate ?? cues.reduce((most, cue) => Math.max(most, cue.wave.rate), 0);
  const decoded = new Map<Wave, Int16Array>();
  let sounding: Cue[] = [];
  let next = 0;
  let frame = 0;

  /** Adds what `cue` sounds during `out`. False once it is over. */
  const mix = ({ ms, length, wave, gain }: Cue, out: Float32Array): boolean => {
    const samples = decoded.get(wave) ?? decodeWave(wave);
    decoded.set(wave, samples);
    const start = Math.round((ms * rate) / 1000);
    const end = Math.min(samples.length, (length * wave.rate) / 1000);
    for (let i = Math.max(0, start - frame); i < out.length; i++) {
      const position = ((frame + i - start) * wave.rate) / rate;
      if (position >= end) return false;
      const at = Math.floor(position);
      const sample = samples[at] + ((samples[at + 1] ?? 0) - samples[at]) * (position - at);
      out[i] = Math.max(-1, Math.min(1, out[i] + (sample * gain) / FULL_SCALE));
    }
    return true;
  };

  return {
    rate,
    tailMs: notes?.tailMs ?? 0,
    seek(ms) {
      notes?.seek(ms);
      frame = Math.round((ms * rate) / 1000);
      sounding = [];
      next = 0;
    },
    fill(out) {
      if (notes) notes.fill(out);
      else out.fill(0);
      const [from, to] = [(frame * 1000) / rate, ((frame + out.length) * 1000) / rate];
      for (; next < cues.length && cues[next].ms < to; next++)
        if (cues[next].ms + cues[next].length > from) sounding.push(cues[next]);
      sounding = sounding.slice(-MAX_WAVES).filter((cue) => mix(cue, out));
      frame += out.length;
    },
  };
}
