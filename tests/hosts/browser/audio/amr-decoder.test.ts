import decodeWhole from "@audio/decode-amr";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readClip } from "../../../../runtime/formats/sound/clip.ts";
import { openSource } from "../../../../runtime/hosts/browser/audio/open-source.ts";
import { between, centsOff, fixture, lengthMs, render } from "../../../formats/sound/support.ts";

const play = async (bytes) => render(await openSource(readClip(bytes)), readClip(bytes).ms);

test.each(["narrow.amr", "wide.amr"])("%s is half a second of 440 Hz", async (name) => {
  const samples = await play(fixture(name));
  expect(lengthMs(samples)).toBeCloseTo(500, 0);
  expect(centsOff(between(samples, 300, 400), 440)).toBeLessThan(10);
});

test("a file that is decoded in pieces sounds as it does when decoded at once", async () => {
  const frames = [...fixture("narrow.amr").subarray(6)];
  const bytes = Uint8Array.from([...fixture("narrow.amr"), ...Array(11).fill(frames).flat()]);
  const [whole] = (await decodeWhole(bytes)).channelData;
  const samples = new Float32Array(6 * 8000);
  (await openSource(readClip(bytes))).fill(samples);
  expect(samples.findIndex((sample, i) => !(Math.abs(sample - whole[i]) < 1e-4))).toBe(-1);
});

test.each(["narrow.amr", "wide.amr"])("a mutated %s decodes within range", async (name) => {
  const edits = fc.array(fc.tuple(fc.integer({ min: 9, max: 199 }), fc.nat(255)), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = fixture(name).slice(0, 200);
    for (const [at, value] of changes) bytes[at] = value;
    const samples = new Float32Array(4000);
    (await openSource(readClip(bytes))).fill(samples);
    return samples.every((x) => Math.abs(x) <= 1);
  });
  await fc.assert(property);
});
