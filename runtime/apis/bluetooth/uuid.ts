/** javax.bluetooth.UUID: the 128-bit name of a service or a protocol. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { NumberFormatException } from "../../java/lang/exceptions.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { hashOfText } from "../../java/lang/object-methods.ts";

/** What follows a 16-bit or 32-bit UUID when it is written in full. */
const BASE = "00001000800000805F9B34FB";

export const RFCOMM = `00000003${BASE}`;
export const L2CAP = `00000100${BASE}`;
export const SERIAL_PORT = `00001101${BASE}`;

/** The 128-bit name of a service or a protocol. */
export class UUID extends JavaObject {
  /** @internal All 32 digits, in upper case. */
  readonly _digits: string;

  /** From a number of up to 32 bits, or from hex digits: up to 8 if it `isShort`, and otherwise up to 32. */
  constructor(value: number | string | null, isShort = true) {
    super();
    if (typeof value === "number") checkArgument(value >= 0 && value < 2 ** 32, "A UUID's number has 32 bits");
    const digits = notNull(value, "uuidValue").toString(16);
    const most = isShort ? 8 : 32;
    checkArgument(digits.length > 0 && digits.length <= most, `This UUID must have 1 to ${most} digits`);
    if (/[^\da-f]/i.test(digits)) throw new NumberFormatException(`${digits} is not hexadecimal`);
    this._digits = digits.toUpperCase().padStart(most, "0") + (isShort ? BASE : "");
  }

  /** Whether the other has the same 128 bits. */
  equals(other: unknown): boolean {
    return other instanceof UUID && other._digits === this._digits;
  }

  /** The same for equal UUIDs. */
  hashCode(): number {
    return hashOfText(this._digits);
  }

  /** All 128 bits in hex, without leading zeros. */
  override toString(): string {
    return this._digits.replace(/^0+(?=.)/, "");
  }
}
