/** Reads a `btspp:` or `btl2cap:` address, such as `btspp://0050CD00321B:3;authenticate=true`. */
import { checkArgument } from "../../java/lang/check.ts";
import { checkConnection } from "./exceptions.ts";
import { DEFAULT_MTU, MAX_MTU, MIN_MTU, type PacketSizes, type Scheme } from "./profile.ts";

/** What a connection's address asks for. Phones that share a code trust each other, so all of it is granted. */
export interface Security {
  readonly authenticate: boolean;
  readonly authorize: boolean;
  readonly encrypt: boolean;
}

export interface Address extends PacketSizes, Security {
  readonly scheme: Scheme;
  /** The other phone's address in upper case, or null for a server. */
  readonly host: string | null;
  /** A server's UUID, or a client's channel or PSM. */
  readonly target: string;
  readonly name: string | null;
}

/** Parameters that do not apply are passed over, as games gave the same ones to both ends. */
export function readAddress(url: string): Address {
  const [head, ...rest] = url.split(";");
  const parts = /^(\w+):\/\/(localhost|[\da-f]{12}):([\da-f]{1,32})$/i.exec(head) ?? [];
  checkArgument(parts.length > 0, `${url} is not a Bluetooth address`);
  const parameters = new Map<string, string>();
  for (const parameter of rest.filter(Boolean)) {
    const [key, ...value] = parameter.split("=");
    checkArgument(value.length > 0, `${parameter} has no value`);
    checkArgument(!parameters.has(key.toLowerCase()), `${key} is given twice`);
    parameters.set(key.toLowerCase(), value.join("="));
  }
  const flag = (key: string): boolean | undefined => {
    const value = parameters.get(key)?.toLowerCase();
    checkArgument(value === undefined || value === "true" || value === "false", `${key} must be true or false`);
    return value === undefined ? value : value === "true";
  };
  const scheme = parts[1].toLowerCase() as Scheme;
  const size = (key: string, otherwise: number): number => {
    const value = parameters.get(key);
    if (value === undefined || scheme === "btspp") return otherwise;
    const isValid = /^\d+$/.test(value) && Number(value) >= MIN_MTU && Number(value) <= MAX_MTU;
    checkArgument(isValid, `An MTU is from ${MIN_MTU} to ${MAX_MTU}`);
    return Number(value);
  };
  flag("master");
  const [authenticate, authorize = false, encrypt = false] = ["authenticate", "authorize", "encrypt"].map(flag);
  const needsIdentity = authorize || encrypt;
  checkConnection(authenticate !== false || !needsIdentity, "UNACCEPTABLE_PARAMS", "That needs authentication");
  return {
    scheme,
    host: parts[2].toLowerCase() === "localhost" ? null : parts[2].toUpperCase(),
    target: parts[3],
    name: parameters.get("name") ?? null,
    receive: size("receivemtu", DEFAULT_MTU),
    transmit: size("transmitmtu", 0),
    authenticate: authenticate ?? needsIdentity,
    authorize,
    encrypt,
  };
}
