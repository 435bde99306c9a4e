/** The attributes that every service record has, and the way to a service that they describe. */
import { checkArgument } from "../../java/lang/check.ts";
import type { Address } from "./address.ts";
import type { Attributes, Service } from "./profile.ts";
import { L2CAP, RFCOMM, SERIAL_PORT, UUID } from "./uuid.ts";
import { hasUuid, isLong, itemsOf, numberValue, sequenceValue, TYPES, uuidValue, type Value } from "./values.ts";

export const ATTRIBUTES = { handle: 0, classes: 1, state: 2, id: 3, protocols: 4, name: 0x100 } as const;
/** The most that one request may name. */
export const MAX_RETRIEVED = 256;
/** The handles below this one are reserved. */
const FIRST_HANDLE = 0x10000;

export const SECURITY = { NOAUTHENTICATE_NOENCRYPT: 0, AUTHENTICATE_NOENCRYPT: 1, AUTHENTICATE_ENCRYPT: 2 } as const;

/** The record with which a server starts. */
export function defaultAttributes({ scheme, target, name }: Address, port: number): Attributes {
  const own = uuidValue(new UUID(target, false)._digits);
  const isSerial = scheme === "btspp";
  const protocols = isSerial
    ? [sequenceValue(uuidValue(L2CAP)), sequenceValue(uuidValue(RFCOMM), numberValue(TYPES.U_INT_1, port))]
    : [sequenceValue(uuidValue(L2CAP), numberValue(TYPES.U_INT_2, port))];
  return [
    [ATTRIBUTES.handle, numberValue(TYPES.U_INT_4, FIRST_HANDLE + port)],
    [ATTRIBUTES.classes, isSerial ? sequenceValue(own, uuidValue(SERIAL_PORT)) : sequenceValue(own)],
    [ATTRIBUTES.protocols, sequenceValue(...protocols)],
    ...(name === null ? [] : [[ATTRIBUTES.name, { type: TYPES.STRING, content: name }] as const]),
  ];
}

/** Where a ProtocolDescriptorList leads, or null if it is malformed. */
export function endpointOf(protocols: Value | null | undefined): Pick<Service, "scheme" | "port"> | null {
  const layers = itemsOf(protocols ?? undefined).map(itemsOf);
  const [l2cap, rfcomm] = [L2CAP, RFCOMM].map((uuid) => layers.find(([first]) => hasUuid(first, uuid)));
  const port = (rfcomm ?? l2cap)?.[1];
  if (!l2cap || !port || !isLong(port.type)) return null;
  return { scheme: rfcomm ? "btspp" : "btl2cap", port: (port.content as readonly number[])[0] };
}

/** The address with which a client connects. */
export function urlOf(
  host: string,
  { scheme, port }: Pick<Service, "scheme" | "port">,
  security: number,
  master: boolean,
): string {
  const target = scheme === "btspp" ? port : port.toString(16).toUpperCase().padStart(4, "0");
  return `${scheme}://${host}:${target};authenticate=${security > 0};encrypt=${security > 1};master=${master}`;
}

export function checkSecurity(security: number): void {
  checkArgument(security >= 0 && security <= SECURITY.AUTHENTICATE_ENCRYPT, `${security} is no level of security`);
}

export function checkAttribute(id: number): void {
  checkArgument(id >= 0 && id <= 0xffff, `${id} is no attribute's ID`);
}

export function checkAttributes(ids: Int32Array): void {
  checkArgument(ids.length > 0 && ids.length <= MAX_RETRIEVED, `A request names 1 to ${MAX_RETRIEVED} attributes`);
  checkArgument(new Set(ids).size === ids.length, "An attribute is named twice");
  for (const id of ids) checkAttribute(id);
}
