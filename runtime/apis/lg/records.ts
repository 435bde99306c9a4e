/** What a save state keeps of LG's API. */
import { record, recordSlot } from "../../state/record.ts";
import { BackLight, Beep, lights } from "./device.ts";
import { GraphicsX } from "./graphics-x.ts";
import { chip, MediaPlayer } from "./media-player.ts";
import { ContentsManager, LgPhone } from "./phone.ts";
import { PhrasePlayer, phrasePlayer } from "./phrase-player.ts";
import { PhraseData, PhraseTrack, tracks } from "./phrase-track.ts";
import { TextFieldX } from "./text-field-x.ts";
import "../../midp/lcdui/forms/text-records.ts";
import "../common/records.ts";

record("lg/Beep", Beep);
record("lg/BackLight", BackLight);
record("lg/GraphicsX", GraphicsX, { fields: { $alpha: "alpha", $xor: "xor" } });
record("lg/MediaPlayer", MediaPlayer, { fields: { $clip: "clip", $loops: "loops", $level: "level" } });
record("lg/Phone", LgPhone);
record("lg/ContentsManager", ContentsManager);
record("lg/PhrasePlayer", PhrasePlayer);
record("lg/PhraseData", PhraseData, { fields: { _clip: "clip", $size: "size" } });
record("lg/PhraseTrack", PhraseTrack, {
  fields: {
    $number: "number",
    $playback: "playback",
    $data: "data",
    $master: "master",
    $listener: "listener",
    $state: "state",
    $volume: "volume",
    $panpot: "panpot",
  },
  steps: { $passed: "passed" },
});
record("lg/TextFieldX", TextFieldX, {
  fields: {
    _model: "model",
    $taps: "taps",
    $owner: "owner",
    $font: "font",
    $width: "width",
    $rows: "rows",
    $focused: "focused",
  },
  steps: { $repaint: "repaint" },
});
recordSlot("lg/lights", lights);
recordSlot("lg/chip", chip);
recordSlot("lg/phrasePlayer", phrasePlayer);
recordSlot("lg/tracks", tracks);
