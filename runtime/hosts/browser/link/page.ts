/** What link play and Bluetooth both take from the page: its relay, its secrets and its address bar. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Platform } from "../../../link/platform.ts";
import { invitationAddress, relayAddress } from "./addresses.ts";
import { SocketWire } from "./socket-wire.ts";

const SECRET_BYTES = 32;

/**
 * `game` is the game's name in `?game=`, and `relay` the player's own setting. If that is empty, the page's
 * `candybar-relay` meta tag counts, and then its server.
 */
export function pageNetwork(game: string, relay: string): Pick<Platform, "dial" | "secret" | "invitation"> {
  const setting =
    relay.trim() || document.querySelector<HTMLMetaElement>('meta[name="candybar-relay"]')?.content.trim() || "";
  return {
    dial: (listener) => new SocketWire(relayAddress(setting, location.href), setting, listener),
    secret: () => bytesToHex(crypto.getRandomValues(new Uint8Array(SECRET_BYTES))),
    // A relay somewhere else does not serve this page, so its origin is of no use to a guest.
    invitation: (code, origin) => invitationAddress(location.href, game, code, setting ? undefined : origin),
  };
}

/** While a code is in use the page's address is its invitation, so a reload comes back to it. */
export function showInAddressBar(game: string, { state, code }: { state: string; code: string }): void {
  const url = new URL(location.href);
  if (state === "closed" || !code) {
    url.searchParams.delete("link");
  } else {
    url.searchParams.set("game", game);
    url.searchParams.set("link", code);
  }
  try {
    if (url.href !== location.href) history.replaceState(history.state, "", url.href);
  } catch {
    // A page in a sandboxed frame cannot change its address. Its player types the code again after a reload.
  }
}
