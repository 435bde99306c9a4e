/** javax.bluetooth.DeviceClass: what kind of device something is, as 24 bits. */
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";

/** What kind of device something is. */
export class DeviceClass extends JavaObject {
  private readonly $bits: number;

  /** From a "class of device" record. */
  constructor(bits: number) {
    super();
    checkArgument(bits >>> 24 === 0, "A class of device has 24 bits");
    this.$bits = bits;
  }

  /** The kinds of service that it offers, a bit for each. */
  getServiceClasses(): number {
    return this.$bits & 0xffe000;
  }

  /** 0x200 for a phone. */
  getMajorDeviceClass(): number {
    return this.$bits & 0x1f00;
  }

  /** 4 for a mobile phone. */
  getMinorDeviceClass(): number {
    return this.$bits & 0xfc;
  }
}
