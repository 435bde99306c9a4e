/** What a save state keeps of javax.microedition.media. */

import { record } from "../../state/record.ts";
import { Player } from "./player.ts";
import { ToneControl } from "./tone-control.ts";
import { VolumeControl } from "./volume-control.ts";
import "./playback-records.ts";

record("Player", Player, {
  fields: {
    $listeners: "listeners",
    $controls: "controls",
    $type: "type",
    $playback: "playback",
    $state: "state",
    $loops: "loops",
  },
  steps: { $passed: "passed", $setVolume: "setVolume", $setTones: "setTones" },
});
record("ToneControl", ToneControl, { fields: { $onSequence: "onSequence" } });
record("VolumeControl", VolumeControl, { fields: { $onChange: "onChange", $level: "level", $muted: "muted" } });
