/** What a save state keeps of a sound that is playing. Every API that uses `Playback` imports this from its records. */
import { Phone } from "../../kernel/phone.ts";
import { record, recordSlot, same } from "../../state/record.ts";
import { Playback, playbackIds } from "./playback.ts";
import { soundQueue } from "./sound-events.ts";

record("Playback", Playback, {
  fields: {
    ...same("clip loops"),
    $phone: "phone",
    $id: "id",
    $onPass: "onPass",
    $volume: "volume",
    $fiber: "fiber",
    $position: "position",
    $since: "since",
  },
  steps: { $run: "run", $passed: "passed" },
  awake({ clip, loops, position }, { id, volume, fiber }) {
    if (clip && fiber) Phone.current.host.sound({ type: "play", id, clip, from: position, loops, volume });
  },
});
recordSlot("playbackIds", playbackIds);
recordSlot("soundQueue", soundQueue);
