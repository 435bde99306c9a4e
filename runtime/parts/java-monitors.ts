/** The part that holds `synchronized`, `wait` and `notify`. */
export { Monitors } from "../java/lang/monitors.ts";
