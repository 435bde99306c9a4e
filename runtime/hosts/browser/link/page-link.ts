/** Link play on the page: the connection, the seats and the address bar. It loads when a game first opens a link. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { LinkCommand, LinkEvent, LinkStatus } from "../../../kernel/link.ts";
import { LinkHost } from "../../../link/link-host.ts";
import { type GameIdentity, gameKey } from "../../../link/platform.ts";
import { invitationAddress, relayAddress } from "./addresses.ts";
import { TabSeatStore } from "./seat-store.ts";
import { SocketWire } from "./socket-wire.ts";

const SECRET_BYTES = 32;

export interface PageLinkOptions {
  /** `id` is the game's name in `?game=`. */
  readonly game: GameIdentity & { readonly id: string };
  /** The player's own relay setting. If it is empty, the page's `candybar-relay` meta tag counts, and then its server. */
  readonly relay: string;
  send(event: LinkEvent): void;
}

export interface PageLink {
  command(command: LinkCommand): void;
  /** Disconnects when the game has ended. Its seat is kept. */
  dispose(): void;
}

export function createPageLink({ game, relay, send }: PageLinkOptions): PageLink {
  const setting =
    relay.trim() || document.querySelector<HTMLMetaElement>('meta[name="candybar-relay"]')?.content.trim() || "";
  const seats = new TabSeatStore(gameKey(game));
  const host = new LinkHost({
    game,
    seats,
    dial: (listener) => new SocketWire(relayAddress(setting, location.href), setting, listener),
    secret: () => bytesToHex(crypto.getRandomValues(new Uint8Array(SECRET_BYTES))),
    // A relay somewhere else does not serve this page, so its origin is of no use to a guest.
    invitation: (code, origin) => invitationAddress(location.href, game.id, code, setting ? undefined : origin),
    emit(event) {
      if (event.status) showInAddressBar(game.id, event.status);
      send(event);
    },
  });
  const park = (): void => seats.park();
  const unpark = (): void => seats.unpark();
  addEventListener("pagehide", park);
  addEventListener("pageshow", unpark);
  return {
    command: (command) => host.command(command),
    dispose() {
      removeEventListener("pagehide", park);
      removeEventListener("pageshow", unpark);
      host.dispose();
      park();
    },
  };
}

/** While a link is open the page's address is its invitation, so a reload comes back to the match. */
function showInAddressBar(game: string, { state, code }: LinkStatus): void {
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
