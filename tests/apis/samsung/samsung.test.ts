import { expect } from "vitest";
import { AudioClip, SamsungSMS, SamsungVibration, SM } from "../../../runtime/apis/samsung/index.ts";
import { IllegalArgumentException, IOException, Thread } from "../../../runtime/parts/core.ts";
import { ORGAN_SCORE } from "../../formats/sound/smaf-files.ts";
import { heard, testOn, vibrations } from "../makers.ts";

const test = testOn("samsung-e700");
const files = { files: { "a.mmf": ORGAN_SCORE } };
const open = () => new AudioClip(AudioClip.TYPE_MMF, "/a.mmf");

test("a clip is cut from an array, and is not changed when the array is", ({ seen }) => {
  const data = Int8Array.of(9, 9, ...ORGAN_SCORE, 9);
  const clip = new AudioClip(AudioClip.TYPE_MMF, data, 2, ORGAN_SCORE.length);
  data.fill(0);
  clip.play(2, 3);
  expect(heard(seen)).toEqual(["play 500ms x2 @60"]);
  expect(seen.sounds[0].clip.data).toEqual(ORGAN_SCORE);
});

test(
  "a clip takes the place of the last, which can then neither stop it nor resume",
  ({ seen }) => {
    const [first, second] = [open(), open()];
    first.play(1, 5);
    second.play(0, 1);
    first.stop();
    first.resume();
    expect(heard(seen)).toEqual(["play 500ms x1 @100", "stop", "play 500ms x1 @20"]);
  },
  files,
);

test(
  "a paused clip resumes where it was, and one that has stopped or ended does not",
  function* ({ seen }) {
    const clip = open();
    clip.play(1, 5);
    yield* Thread.sleep(200);
    clip.pause();
    yield* Thread.sleep(1000);
    clip.resume();
    clip.resume();
    yield* Thread.sleep(1000);
    clip.resume();
    expect(heard(seen)).toEqual(["play 500ms x1 @100", "stop", "play 300ms x1 @100"]);
  },
  files,
);

test(
  "a type, a count, a volume and a name are checked",
  () => {
    for (const wrong of [() => new AudioClip(4, "/a.mmf"), () => open().play(256, 1), () => open().play(1, 6)])
      expect(wrong).toThrow(IllegalArgumentException);
    expect(() => new AudioClip(1, "/absent.mmf")).toThrow(IOException);
  },
  files,
);

test("a vibration is in seconds only if it would be too short to feel", ({ seen }) => {
  SamsungVibration.start(2, 3);
  SamsungVibration.start(150, 5);
  SamsungVibration.stop();
  expect(vibrations(seen)).toEqual([2000, 150, 0]);
});

test("a message is checked, and is shown and noted in place of being sent", ({ seen }) => {
  expect(() => new SM("no number", null, "Hi")).toThrow(IllegalArgumentException);
  expect(() => new SM().setData("x".repeat(81))).toThrow(IllegalArgumentException);
  SamsungSMS.send(new SM("+1234", null, "Hi"));
  expect(seen.requests).toEqual([{ type: "message", number: "+1234", text: "Hi" }]);
  expect(seen.log).toEqual([{ kind: "note", text: expect.stringMatching(/\+1234 was not sent/) }]);
});
