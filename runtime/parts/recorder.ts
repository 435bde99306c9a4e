/** The part that records a run. */
export { record } from "../replay/recorder.ts";
