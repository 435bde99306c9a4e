/** What a save state keeps of Samsung's API. */
import { record, recordSlot } from "../../state/record.ts";
import { AudioClip, chip } from "./audio-clip.ts";
import { Acceleration } from "./device.ts";
import { SM } from "./messages.ts";
import "../common/records.ts";
import "../messaging/outbox/records.ts";

record("samsung/AudioClip", AudioClip, { fields: { $clip: "clip" } });
record("samsung/Acceleration", Acceleration);
record("samsung/SM", SM, { fields: { $destination: "destination", $callback: "callback", $text: "text" } });
recordSlot("samsung/chip", chip);
