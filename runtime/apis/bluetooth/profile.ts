/**
 * What a phone tells those in range of itself, whenever it changes. Each then answers its own game's inquiries and
 * searches from that, so they take no round trip and work while the other phone is paused.
 */
import { fromCodes } from "../../formats/text.ts";
import { isValue, type Value } from "./values.ts";

export const MIN_MTU = 48;
export const DEFAULT_MTU = 672;
export const MAX_MTU = 4096;

export type Scheme = "btspp" | "btl2cap";
export type Attributes = readonly (readonly [id: number, value: Value])[];

/** The largest L2CAP packets that one end takes and sends. It sends whatever the other takes if `transmit` is 0. */
export interface PacketSizes {
  readonly receive: number;
  readonly transmit: number;
}

export interface Service extends PacketSizes {
  readonly scheme: Scheme;
  /** The RFCOMM channel or the L2CAP PSM. No PSM is as low as a channel, so it tells a phone's services apart. */
  readonly port: number;
  /** The bits that it adds to the phone's class of device. */
  readonly classes: number;
  readonly attributes: Attributes;
}

export interface Profile {
  readonly name: string;
  /** The inquiry access code that it answers, or 0. */
  readonly mode: number;
  readonly services: readonly Service[];
}

/** What a client asks for when it connects. Its packet sizes are those that were agreed. */
export interface Opening extends PacketSizes {
  readonly port: number;
}

export const GIAC = 0x9e8b33;
export const LIAC = 0x9e8b00;
const MOBILE_PHONE = 0x400204;
const LIMITED_DISCOVERABLE = 1 << 13;
const MAX_NAME = 248;

export function isAccessCode(code: number): boolean {
  return code >= LIAC && code <= LIAC + 0x3f;
}

export function classOfDevice({ mode, services }: Profile): number {
  const own = MOBILE_PHONE | (mode === LIAC ? LIMITED_DISCOVERABLE : 0);
  return services.reduce((bits, { classes }) => bits | classes, own);
}

/** JSON in ASCII, which keeps any Java string as it is. */
export function toJson(value: Profile | Opening): Int8Array {
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Int8Array.from(JSON.stringify(value).replace(/[^ -~]/g, escaped), (letter) => letter.charCodeAt(0));
}

/** Null unless the bytes are a whole profile. */
export function readProfile(bytes: Int8Array): Profile | null {
  return fromJson<Profile>(
    bytes,
    ({ name, mode, services }) =>
      typeof name === "string" && name.length <= MAX_NAME && isWithin(mode, 0, 0xffffff) && services.every(isService),
  );
}

/** Null unless the bytes are a whole opening. */
export function readOpening(bytes: Int8Array): Opening | null {
  return fromJson<Opening>(bytes, (opening) => hasPortAndSizes(opening) && opening.transmit > 0);
}

function fromJson<Shape>(bytes: Int8Array, isValid: (value: Shape) => boolean): Shape | null {
  try {
    const value = JSON.parse(fromCodes(Uint8Array.from(bytes)));
    return isValid(value) ? value : null;
  } catch {
    // It is not JSON, or lacks a list.
    return null;
  }
}

function isService(service: Service): boolean {
  return (
    (service.scheme === "btspp" || service.scheme === "btl2cap") &&
    hasPortAndSizes(service) &&
    isWithin(service.classes, 0, 0xffffff) &&
    service.attributes.every(([id, value]) => isWithin(id, 0, 0xffff) && isValue(value))
  );
}

function hasPortAndSizes({ port, receive, transmit }: Opening): boolean {
  return isWithin(port, 1, 0xffff) && isWithin(receive, MIN_MTU, MAX_MTU) && isWithin(transmit, 0, MAX_MTU);
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
