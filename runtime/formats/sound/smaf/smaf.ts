/** Reads SMAF (.mmf), the format of Yamaha's sound chips in Samsung's and LG's phones. */
import { u16be } from "../../bytes.ts";
import { hasTag } from "../tag.ts";
import { bodyOf, type Chunk, readChunks } from "./chunks.ts";
import { readHandyphoneAudio, readHandyphoneNotes } from "./handyphone.ts";
import { unpackHuffman } from "./huffman.ts";
import { readMobileNotes } from "./mobile.ts";
import { ADPCM, Score, SIGNED, type Wave } from "./score.ts";
import { Sequence, type Timing } from "./sequence.ts";

/** The first byte of a score track. */
const HANDYPHONE = 0;
const MOBILE_PACKED = 1;
const MOBILE = 2;
const MAX_HANDYPHONE_TRACKS = 4;
const AUDIO_RATES = [4000, 8000, 11025, 22050, 44100];
/** An audio track may also hold TwinVQ or MP3, which stay silent. */
const AUDIO_ENCODINGS = [SIGNED, ADPCM];
/** Stands in for a voice that a phrase defines itself: General MIDI's square lead. */
const OWN_VOICE = 80;

/** Null unless the bytes are a SMAF file with a track that we can play. A damaged one gives what can be read. */
export function readSmaf(bytes: Uint8Array): Score | null {
  if (!hasTag(bytes, "MMMD", 0)) return null;
  const chunks = readChunks(bytes, 8);
  const tracks = (prefix: string): Uint8Array[] =>
    chunks.filter(({ tag }) => tag.startsWith(prefix)).map(({ body }) => body);
  const mobile = tracks("MTR").filter(([format]) => format === MOBILE || format === MOBILE_PACKED);
  const handyphone = tracks("MTR").filter(([format]) => format === HANDYPHONE);
  const [audio, phrases] = [tracks("ATR"), tracks("MMMG")];
  const score = new Score();
  // A file may hold the same piece for several chips, of which a phone plays the best.
  if (mobile.length) addMobile(score, mobile[mobile.length - 1]);
  else if (phrases.length) addPhrase(score, phrases[0]);
  else if (handyphone.length + audio.length === 0) return null;
  else {
    for (const [index, track] of handyphone.slice(-MAX_HANDYPHONE_TRACKS).entries()) addHandyphone(score, track, index);
    for (const track of audio) addAudio(score, track);
  }
  return score.finish();
}

function addHandyphone(score: Score, track: Uint8Array, index: number): void {
  const chunks = readChunks(track, 6);
  readHandyphoneNotes(new Sequence(bodyOf(chunks, "Mtsq"), timing(track, 2, bodyOf(chunks, "MspI"))), score, index);
}

function addMobile(score: Score, track: Uint8Array): void {
  const chunks = readChunks(track, 20);
  const waves = numbered(readChunks(bodyOf(chunks, "Mtsp"), 0), "Mwa", (body) => ({
    encoding: (body[0] >> 4) & 7,
    bits: 4 * (body[0] & 15) + 4,
    channels: (body[0] >> 7) + 1,
    rate: u16be(body, 1),
    body: body.subarray(3),
  }));
  const stored = bodyOf(chunks, "Mtsq");
  const bytes = track[0] === MOBILE_PACKED ? unpackHuffman(stored) : stored;
  readMobileNotes(new Sequence(bytes, timing(track, 2, bodyOf(chunks, "MspI")), true), score, waves);
}

function addAudio(score: Score, track: Uint8Array): void {
  const chunks = readChunks(track, 6);
  const waves = numbered(chunks, "Awa", (body) => ({
    encoding: AUDIO_ENCODINGS[(track[2] >> 4) & 7],
    bits: 4 * (track[3] >> 4) + 4,
    channels: (track[2] >> 7) + 1,
    rate: AUDIO_RATES[track[2] & 15],
    body,
  }));
  readHandyphoneAudio(new Sequence(bodyOf(chunks, "Atsq"), timing(track, 4, bodyOf(chunks, "AspI"))), score, waves);
}

/** SMAF/Phrase, for a game's effects: a version, the unit of time, up to four voices and one sequence. */
function addPhrase(score: Score, track: Uint8Array): void {
  const chunks = readChunks(track, 2);
  const voices = readChunks(bodyOf(chunks, "VOIC"), 0).map(({ tag, body }) => (tag === "DEVO" ? body[0] : OWN_VOICE));
  const sequence = new Sequence(bodyOf(chunks, "SEQU"), { pause: track[1], gate: track[1], points: new Uint8Array() });
  readHandyphoneNotes(sequence, score, 0, voices);
}

/** The waves that we can decode, by their numbers. */
function numbered(chunks: readonly Chunk[], prefix: string, read: (body: Uint8Array) => Wave): Wave[] {
  const waves: Wave[] = [];
  for (const { tag, body } of chunks) {
    const wave = tag.startsWith(prefix) && read(body);
    if (wave && wave.rate > 0 && (wave.encoding === ADPCM || (wave.encoding < ADPCM && wave.bits % 8 === 0)))
      waves[tag.charCodeAt(3)] = wave;
  }
  return waves;
}

function timing(track: Uint8Array, at: number, points: Uint8Array): Timing {
  const unit = (code: number): number => [1, 2, 4, 5][code & 3] * (code & 0x10 ? 10 : 1);
  return { pause: unit(track[at]), gate: unit(track[at + 1]), points };
}
