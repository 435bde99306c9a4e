import { expect, test } from "vitest";
import { Sound } from "../../../runtime/apis/nokia/sound.ts";
import { Thread } from "../../../runtime/java/lang/thread.ts";
import { IllegalArgumentException, NullPointerException } from "../../../runtime/java/lang/throwable.ts";
import { sineWav } from "../../formats/sound/support.ts";
import { onPhone } from "../../support/phone.ts";

const onAPhone = (name, body) => test(name, () => void onPhone(body));
const wave = () => new Sound(new Int8Array(sineWav(440, 300)), Sound.FORMAT_WAV);

onAPhone("a tone plays its pitch as often as asked, and tells its listener", function* ({ phone, seen }) {
  const sound = new Sound(880, 100);
  const heard = [];
  sound.setSoundListener({ soundStateChanged: (_, state) => void heard.push([state, Math.round(phone.now)]) });
  sound.play(3);
  yield* Thread.sleep(1000);
  expect(seen.sounds).toMatchObject([{ loops: 3, clip: { tones: [[81, 100, 100]] } }]);
  expect(heard).toEqual([
    [Sound.SOUND_PLAYING, 0],
    [Sound.SOUND_STOPPED, 300],
  ]);
});

onAPhone("a loop count of 0 is endless", function* () {
  const sound = new Sound(440, 100);
  sound.play(0);
  yield* Thread.sleep(10_000);
  expect(sound.getState()).toBe(Sound.SOUND_PLAYING);
});

onAPhone("ring-tone data is played as its notes", ({ seen }) => {
  // An untitled song of one pattern, which holds a quarter note A.
  new Sound(Int8Array.of(2, 0x4a, 0x3a, 0x80, 0x40, 0, 0x26, 0x90, 0), Sound.FORMAT_TONE).play(1);
  expect(seen.sounds[0].clip.tones[0][0]).toBe(81);
  expect(seen.sounds[0].clip.ms).toBeCloseTo(60000 / 63);
});

onAPhone("resume goes on where a WAV stopped, and play starts it afresh", function* ({ seen }) {
  const sound = wave();
  sound.play(1);
  yield* Thread.sleep(100);
  sound.stop();
  sound.resume();
  sound.play(1);
  expect(seen.sounds.filter(({ type }) => type === "play").map(({ from }) => Math.round(from))).toEqual([0, 100, 0]);
});

onAPhone("a new tone stops the last, and leaves a WAV playing", () => {
  const sounds = [wave(), new Sound(440, 500), new Sound(660, 500)];
  for (const sound of sounds) sound.play(1);
  expect(sounds.map((sound) => sound.getState())).toEqual([
    Sound.SOUND_PLAYING,
    Sound.SOUND_STOPPED,
    Sound.SOUND_PLAYING,
  ]);
});

onAPhone("a released sound is silent until the next init", ({ seen }) => {
  const sound = wave();
  sound.release();
  sound.play(1);
  expect([sound.getState(), seen.sounds]).toEqual([Sound.SOUND_UNINITIALIZED, []]);
  sound.init(440, 10);
  sound.setGain(51);
  sound.play(1);
  expect([sound.getGain(), seen.sounds[0].volume]).toEqual([51, 20]);
});

onAPhone("bad arguments are refused, and bad data is silent", ({ seen }) => {
  expect(() => new Sound(440, 0)).toThrow(IllegalArgumentException);
  expect(() => new Sound(-1, 10)).toThrow(IllegalArgumentException);
  expect(() => new Sound(new Int8Array(4), 2)).toThrow(IllegalArgumentException);
  expect(() => new Sound(null, Sound.FORMAT_WAV)).toThrow(NullPointerException);
  expect(() => wave().play(-1)).toThrow(IllegalArgumentException);
  new Sound(new Int8Array(4), Sound.FORMAT_TONE).play(1);
  expect([seen.sounds, seen.log.length]).toEqual([[], 1]);
});

onAPhone(
  "resume does nothing until a sound has been played, and then plays one that has ended once more",
  function* ({ seen }) {
    const sound = new Sound(440, 100);
    sound.resume();
    expect([sound.getState(), seen.sounds]).toEqual([Sound.SOUND_STOPPED, []]);
    sound.play(2);
    yield* Thread.sleep(300);
    sound.resume();
    expect(seen.sounds.map(({ loops }) => loops)).toEqual([2, 1]);
  },
);

onAPhone("an init that throws leaves the sound uninitialized", () => {
  const sound = new Sound(440, 100);
  expect(() => sound.init(440, 0)).toThrow(IllegalArgumentException);
  expect(sound.getState()).toBe(Sound.SOUND_UNINITIALIZED);
});
