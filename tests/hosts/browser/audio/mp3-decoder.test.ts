import { expect, onTestFinished, test, vi } from "vitest";
import { mp3Source } from "../../../../runtime/hosts/browser/audio/mp3-decoder.ts";

const MINUTE = 60_000;

test("decoded audio is shared by content, and only the latest twelve minutes are kept", async () => {
  const decoded = [];
  class Context {
    async decodeAudioData(buffer) {
      decoded.push(new Uint8Array(buffer)[0]);
      return { length: 1, numberOfChannels: 1, getChannelData: () => [0] };
    }
  }
  vi.stubGlobal("OfflineAudioContext", Context);
  onTestFinished(() => void vi.unstubAllGlobals());
  for (const file of [1, 2, 1, 3, 1, 2]) await mp3Source(Uint8Array.of(file), 5 * MINUTE);
  expect(decoded).toEqual([1, 2, 3, 2]);
  await expect(mp3Source(Uint8Array.of(4), 11 * MINUTE)).rejects.toThrow(/ten minutes/);
});
