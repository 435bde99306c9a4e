/** Link play on the page: the connection, the seats and the address bar. It loads when a game first opens a link. */
import type { LinkCommand, LinkEvent } from "../../../kernel/link.ts";
import { LinkHost } from "../../../link/link-host.ts";
import { type GameIdentity, gameKey, type Platform } from "../../../link/platform.ts";
import { pageNetwork, showInAddressBar } from "./page.ts";
import { TabSeatStore } from "./seat-store.ts";

export interface PageLinkOptions {
  /** `id` is the game's name in `?game=`. */
  readonly game: GameIdentity & { readonly id: string };
  /** The player's own relay setting, which may be empty. */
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
  return new LinkHost({ ...pageNetwork(game.id, relay), game, seats, emit });
}
