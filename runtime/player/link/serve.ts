/**
 * What link play and Bluetooth have in the page's first load. It fetches the rest when a game opens a link or looks for
 * phones, or when a seat has been kept.
 */
import { sharedSeatKeys } from "../../hosts/browser/link/seat-keys.ts";
import type { DeviceRequest } from "../../kernel/host.ts";
import type { LinkCommand } from "../../kernel/link.ts";
import type { GameRun } from "../game-run.ts";
import { loadOnce } from "../lazy.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";

export function serveLinks(shell: Shell): void {
  const load = loadOnce(() => import("./matches.ts").then(({ Matches }) => new Matches(shell)));
  const hasSeats = (): boolean => sharedSeatKeys().length > 0;
  const observer = {
    link: (command: LinkCommand, run: GameRun) => load().then((loaded) => loaded.relay(command, run), notifyError),
    device(request: DeviceRequest, run: GameRun): void {
      if (request.type !== "bluetooth") return;
      import("../radio/bluetooth.ts").then(({ seekPhones }) => seekPhones(shell, run, request.address), notifyError);
    },
    opening: (run: GameRun) => hasSeats() && load().then((loaded) => loaded.offerRejoin(run), notifyError),
  };
  shell.launcher.watch(observer);
  shell.launcher.guard({
    // A game starts whether or not the rest can be fetched.
    starting: async (game, options) =>
      (hasSeats() && (await load().catch(notifyError))?.withKeptCode(game, options)) || options,
  });
}
