import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HeadlessPhone } from "../../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../../../runtime/hosts/headless/load.ts";
import { playReplay } from "../../../runtime/hosts/headless/replayer.ts";
import { readReplay } from "../../../runtime/replay/format.ts";
import { FROZEN } from "../../support/frozen.ts";

test.for(["counter", "tour", "twin"])("the replay of %s.jar in version 1 repeats to the same moment", async (name) => {
  const { suite } = await loadGame(`${FROZEN}replays/${name}.jar`);
  const replay = readReplay(readFileSync(`${FROZEN}replays/${name}-1.replay.json`), name);
  const phone = new HeadlessPhone(suite, replay.setup, await factoryFor(suite));
  expect([playReplay(phone, replay), phone.frames, phone._phone.now]).toEqual([null, replay.frames.length, replay.ms]);
});
