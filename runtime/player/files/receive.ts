/** Takes what the player drops or picks: games go into the library, saves are imported, and a backup is restored. */
import { notify, notifyError, withdraw } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { type Brought, Haul } from "./haul.ts";
import { lonelyJad, type NamedFile } from "./pairing.ts";
import { Progress } from "./progress.ts";
import { readSource, refusal, type Source } from "./source.ts";
import { importSaves } from "./transfer.ts";

const TOPIC = "files";

/** JADs whose archives have not come yet: a phone's file picker often takes one file at a time. */
let waitingJads: readonly NamedFile[] = [];
/** Files that come while others are being added wait their turn. */
let queue: Promise<void> = Promise.resolve();

export function receiveFiles(shell: Shell, brought: Brought): Promise<void> {
  queue = queue.then(() => receive(shell, brought)).catch(notifyError);
  return queue;
}

async function receive(shell: Shell, brought: Brought): Promise<void> {
  withdraw(TOPIC);
  const haul = new Haul();
  const hasFolder = brought.entries?.some((entry) => entry?.isDirectory) || brought.files[0]?.webkitRelativePath;
  const search = hasFolder ? new Progress(shell.pace, "Adding games") : undefined;
  await haul.gather(brought, () => !search?.stopped);
  search?.close();
  if (search?.stopped) return;

  const { games, saves, backups, refused, skipped } = haul;
  const each = async (sources: readonly Source[], take: (file: NamedFile) => unknown): Promise<void> => {
    for (const source of sources) {
      try {
        await take({ name: source.name, bytes: await readSource(source) });
      } catch (error) {
        refused.push(refusal(source.name, error));
      }
    }
  };
  if (!shell.catalogue.home && games.length + backups.length + haul.jads.length > 0)
    return notify("This page holds one game, and takes only its saves and states.", { topic: TOPIC });

  for (const { name, archive } of backups)
    await (await import("../backup/restore.ts")).restoreBackup(shell, name, archive).catch(notifyError);
  // Saves come first, so that a game which comes with them finds them.
  await each(saves, (file) => importSaves(shell, file));
  const fresh: NamedFile[] = [];
  await each(haul.jads, (jad) => fresh.push(jad));
  const jads = { fresh, waiting: waitingJads };
  waitingJads = games.length > 0 ? [] : [...fresh, ...waitingJads];
  if (games.length === 0) refused.push(...fresh.map(lonelyJad));

  const isBulk = games.length + refused.length > 1 || (games.length === 0 && skipped.length > 0);
  if (isBulk && shell.catalogue.home) {
    waitingJads = [...waitingJads, ...(await (await import("./add.ts")).addMany(shell, haul, jads))];
  } else {
    await each(games, async (file) => (await import("./add.ts")).addOne(shell, file, jads));
    if (refused.length > 0) notify(refused.map(({ cause }) => cause).join(" "), { topic: TOPIC });
    else if (hasFolder && games.length === 0) notify("That folder is empty.", { topic: TOPIC });
  }
  // A state needs its game to be there.
  for (const source of haul.states)
    await (await import("../states/import.ts")).importState(shell, source).catch(notifyError);
}
