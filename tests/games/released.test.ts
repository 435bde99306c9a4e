import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadGame } from "../../runtime/hosts/headless/load.ts";
import { playReplay } from "../../runtime/hosts/headless/replayer.ts";
import { switchOn } from "../../runtime/hosts/headless/switch-on.ts";
import { readReplay } from "../../runtime/replay/format.ts";
import { identify } from "../../runtime/replay/recorder.ts";

test.each(["double-mine", "minesweeper", "bones-in-eggs", "gobang", "five-in-a-row"])(
  "a replay of %s from the first release repeats, on the cartridge that it names",
  async (id) => {
    const replay = readReplay(readFileSync(`tests/fixtures/replays/${id}-1.replay.json`), id);
    const game = await loadGame(`assets/released/${id}.${replay.game.sha256.slice(0, 8)}.cart`);
    expect(identify(game.suite, game.bytes)).toEqual(replay.game);
    const phone = await switchOn(game, replay.setup);
    expect([playReplay(phone, replay), phone.frames]).toEqual([null, replay.frames.length]);
  },
);
