/** Works out where the relay is, and the address that invites another player. */
import { isLoopback } from "../../../link/platform.ts";
import { RELAY_PATH } from "../../../link/protocol.ts";

/** A longer address makes a QR code too fine for the phone's screen. */
const MAX_INVITATION_LENGTH = 134;

/**
 * The WebSocket address for a setting such as `relay.example`, `http://192.168.1.20:8080` or `wss://example.org/x/relay`.
 * An empty setting means the page's own server. Null if there can be no relay there.
 */
export function relayAddress(setting: string, page: string): string | null {
  try {
    const scheme = page.startsWith("https:") ? "wss://" : "ws://";
    const url = setting ? new URL(setting.includes("://") ? setting : scheme + setting) : new URL(RELAY_PATH, page);
    if (!/^(http|ws)s?:$/.test(url.protocol)) return null;
    const path = url.pathname.endsWith("/") ? url.pathname + RELAY_PATH : url.pathname;
    return `${url.protocol.replace("http", "ws")}//${url.host}${path}`;
  } catch {
    return null;
  }
}

/**
 * The page's address for a guest. `origin` stands in for a loopback host, which means something else on their device.
 * Null for a file, or if it is too long.
 */
export function invitationAddress(page: string, game: string, code: string, origin?: string): string | null {
  const url = new URL(page);
  if (!url.protocol.startsWith("http")) return null;
  const base = origin && isLoopback(page) ? origin : url.origin;
  const address = `${base}${url.pathname}?${new URLSearchParams({ game, link: code })}`;
  return address.length <= MAX_INVITATION_LENGTH ? address : null;
}
