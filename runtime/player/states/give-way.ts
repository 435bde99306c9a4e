/** Gives the room of states to records that have found storage full, and tells the player what went. */
import { makeRoom } from "../../hosts/browser/storage/states/make-room.ts";
import { titleOf } from "../game.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";

const MOST_NAMES = 3;

export async function giveWay({ storage, launcher }: Pick<Shell, "storage" | "launcher">): Promise<void> {
  const { database, keeper } = await storage;
  const waiting = keeper.held
    .filter(({ busy }) => busy)
    .flatMap(({ stores }) => stores.flatMap(({ records }) => records));
  const deleted = await makeRoom(database, 1 + waiting.reduce((sum, [, data]) => sum + data.length, 0));
  if (deleted.length === 0) return;
  const names = (await launcher.listGames()).filter((game) => deleted.some(({ id }) => id === game.id)).map(titleOf);
  const whose = names.length > 0 && names.length <= MOST_NAMES ? ` of ${names.join(", ")}` : "";
  const what = deleted.length === 1 ? `a save state${whose} was` : `${deleted.length} save states${whose} were`;
  notify(`Storage is full, so ${what} deleted to make room for a game's saves.`, { topic: "room", kind: "warning" });
}
