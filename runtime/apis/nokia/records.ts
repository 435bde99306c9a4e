/** What a save state keeps of Nokia's API. */

import { record, recordSlot } from "../../state/record.ts";
import { DirectGraphics } from "./direct-graphics.ts";
import { playing, Sound } from "./sound.ts";
import "../../midp/media/playback-records.ts";

record("nokia/DirectGraphics", DirectGraphics, { fields: { $g: "graphics" } });
record("nokia/Sound", Sound, {
  fields: { $playback: "playback", $listener: "listener", $state: "state", $format: "format", $gain: "gain" },
  steps: { $passed: "passed" },
});
recordSlot("nokia/playing", playing);
