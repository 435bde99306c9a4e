/** The part for the Nokia UI API, but for `FullCanvas`, which is in `core`. */
export { DeviceControl } from "../nokia/device-control.ts";
export { DirectGraphics } from "../nokia/direct-graphics.ts";
export { DirectUtils } from "../nokia/direct-utils.ts";
export { Sound, type SoundListener } from "../nokia/sound.ts";
