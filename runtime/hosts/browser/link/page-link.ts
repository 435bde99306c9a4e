/** Link play on the page: the connection, the seats and the address bar. It loads when a game first opens a link. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { LinkCommand, LinkEvent, LinkStatus } from "../../../kernel/link.ts";
import { LinkHost } from "../../../link/link-host.ts";
import { type GameIdentity, gameKey, type Platform } from "../../../link/platform.ts";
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
  const seats = new TabSeatStore(gameKey(game));
  const host = createHost(game, relay, seats, (event) => {
    if (event.status) showInAddressBar(game.id, event.status);
    send(event);
  });
  // Joining waits for the other tabs to say which seats they hold, and whatever follows waits its turn.
  let queue: Promise<unknown> = Promise.resolve();
  return {
    command(command) {
      if (command.type === "open" && command.mode !== "host") queue = queue.then(() => seats.findVacant());
      queue = queue.then(() => host.command(command));
    },
    dispose() {
      queue = queue.then(() => host.dispose());
    },
  };
}

/**
 * Looks through the seats of a game that no tab is using. It goes on with the goodbyes that are still owed, and gives
 * the code of the latest match that can be rejoined, if there is one.
 */
export async function reviewSeats(game: PageLinkOptions["game"], relay: string): Promise<string | undefined> {
  const seats = new TabSeatStore(gameKey(game));
  const vacant = await seats.findVacant();
  const host = createHost(game, relay, seats, () => {});
  for (const { code, seat } of vacant) if (seat.ending) host.finishLeaving(code, seat);
  return vacant.find(({ seat }) => !seat.ending)?.code;
}

function createHost(
  game: PageLinkOptions["game"],
  relay: string,
  seats: TabSeatStore,
  emit: Platform["emit"],
): LinkHost {
  const setting =
    relay.trim() || document.querySelector<HTMLMetaElement>('meta[name="candybar-relay"]')?.content.trim() || "";
  return new LinkHost({
    game,
    seats,
    dial: (listener) => new SocketWire(relayAddress(setting, location.href), setting, listener),
    secret: () => bytesToHex(crypto.getRandomValues(new Uint8Array(SECRET_BYTES))),
    // A relay somewhere else does not serve this page, so its origin is of no use to a guest.
    invitation: (code, origin) => invitationAddress(location.href, game.id, code, setting ? undefined : origin),
    emit,
  });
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
