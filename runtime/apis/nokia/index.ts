/** The part for the Nokia UI API, but for `FullCanvas`, which is in `core`. */
export { DeviceControl } from "./device-control.ts";
export { DirectGraphics } from "./direct-graphics.ts";
export { DirectUtils } from "./direct-utils.ts";
export { Sound, type SoundListener } from "./sound.ts";
