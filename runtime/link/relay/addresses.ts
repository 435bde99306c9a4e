/** Finds the addresses at which other devices can reach a server. */
import type { Server } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const LOOPBACK = ["127.0.0.1", "::1"];

/** Such as `http://192.168.1.20:8080`, the likeliest first. There are none if it listens on loopback alone. */
export function networkOrigins(server: Server): string[] {
  const bound = server.address();
  if (!bound || typeof bound === "string" || LOOPBACK.includes(bound.address)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .filter((address) => EVERY_INTERFACE.includes(bound.address) || address === bound.address)
    .sort((a, b) => rank(a) - rank(b))
    .map((address) => `http://${address}:${bound.port}`);
}

/** Home networks come before those of containers and VPNs. */
function rank(address: string): number {
  return address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
}
