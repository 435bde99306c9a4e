/** The part for the Nokia UI API, but for `FullCanvas`, which is in `core`. */
export { DeviceControl } from "../../apis/nokia/device-control.ts";
export { DirectGraphics } from "../../apis/nokia/direct-graphics.ts";
export { DirectUtils } from "../../apis/nokia/direct-utils.ts";
export { Sound, type SoundListener } from "../../apis/nokia/sound.ts";
