/** What a save state keeps of the helpers that the makers' APIs share. */
import { record } from "../../state/record.ts";
import { BufferedCanvas } from "./buffered-canvas.ts";
import { Solo } from "./solo.ts";
import "../../midp/media/playback-records.ts";

record("common/BufferedCanvas", BufferedCanvas, { fields: { _buffer: "buffer" }, steps: { $flush: "flush" } });
record("common/Solo", Solo, { fields: { owner: "owner", $playback: "playback" }, steps: { $passed: "passed" } });
