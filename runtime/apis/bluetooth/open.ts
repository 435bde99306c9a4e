/** Opens a Bluetooth address for `Connector`: a notifier for `localhost`, and otherwise a connection. */
import { checkArgument } from "../../java/lang/check.ts";
import type { Connection } from "../../midp/io/schemes.ts";
import { type Address, readAddress } from "./address.ts";
import { checkConnection } from "./exceptions.ts";
import { connectionOver, MAX_RFCOMM_CHANNEL, PacketNotifier, SerialNotifier } from "./notifier.ts";
import { MAX_CHANNELS } from "./peer.ts";
import { radio } from "./radio.ts";

export function openBluetooth(url: string, mode: number): Connection {
  const address = readAddress(url);
  if (address.host !== null) return connect(address, address.host, mode);
  return address.scheme === "btspp" ? new SerialNotifier(address, mode) : new PacketNotifier(address, mode);
}

/** The other phone's profile says all that it would answer, so this need not wait. */
function connect(address: Address, host: string, mode: number): Connection {
  const port = portOf(address);
  const peer = radio().peerAt(host);
  if (!peer) radio().seek();
  checkConnection(peer, "TIMEOUT", `${host} is not in range`);
  const service = peer.profile.services.find((offer) => offer.port === port && offer.scheme === address.scheme);
  checkConnection(service, address.scheme === "btspp" ? "FAILED_NOINFO" : "UNKNOWN_PSM", `${host} has no such service`);
  checkConnection(peer.channels.size < MAX_CHANNELS, "NO_RESOURCES", "Too many connections are open");
  const { receive } = address;
  const transmit = address.transmit || service.receive;
  const fits = transmit <= service.receive && service.transmit <= receive;
  checkConnection(fits, "UNACCEPTABLE_PARAMS", "One end would send larger packets than the other takes");
  return connectionOver(peer.open(service, { port, receive, transmit }), address, mode);
}

function portOf({ scheme, target }: Address): number {
  const port = scheme === "btspp" ? Number(/^\d+$/.exec(target)) : Number.parseInt(target, 16);
  if (scheme === "btspp") checkArgument(port >= 1 && port <= MAX_RFCOMM_CHANNEL, `${target} is no RFCOMM channel`);
  // A PSM's low byte is odd, and its high byte even.
  else checkArgument(port > 0x1000 && port <= 0xffff && (port & 0x101) === 1, `${target} is no PSM`);
  return port;
}
