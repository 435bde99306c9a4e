/** Takes the files that the player drops or picks: games go into the library, and saves are imported. */
import { FormatError } from "../../formats/format-error.ts";
import { MAX_FILE_BYTES } from "../../formats/zip.ts";
import type { Game } from "../game.ts";
import type { Launcher } from "../launcher.ts";
import { notify, withdraw } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { install } from "./install.ts";
import { jarNameOf, type NamedFile } from "./pairing.ts";
import { importSaves } from "./transfer.ts";

const MB = 1024 * 1024;
const TOPIC = "files";

/** JADs whose archives have not come yet: a phone's file picker often takes one file at a time. */
let waitingJads: readonly NamedFile[] = [];

async function read(file: File): Promise<NamedFile> {
  if (file.size > MAX_FILE_BYTES)
    throw new FormatError(`${file.name} is too large: it is over ${MAX_FILE_BYTES / MB} MB.`);
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new FormatError(`${file.name} cannot be read. If it is a folder, choose the files inside it.`);
  }
}

/** Browsers add .txt to a JAD that a server calls plain text. */
function isJad({ name }: File): boolean {
  return /\.jad(\.txt)?$/i.test(name);
}

function isSaves({ name, bytes }: NamedFile): boolean {
  return /\.json$/i.test(name) || /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 16)));
}

/** One game starts at once, and several appear in the menu. A file that is refused does not hold up the others. */
export async function receiveFiles(
  needs: Pick<Shell, "catalogue" | "storage" | "pace" | "launcher">,
  files: readonly File[],
): Promise<void> {
  withdraw(TOPIC);
  const problems: string[] = [];
  const each = async (chosen: readonly File[], take: (file: NamedFile) => unknown): Promise<void> => {
    for (const file of chosen) {
      try {
        await take(await read(file));
      } catch (error) {
        const { name, message } = error as Error;
        const cause = name === "QuotaExceededError" ? "this browser's storage is full." : message;
        problems.push(error instanceof FormatError ? message : `${file.name} could not be added: ${cause}`);
      }
    }
  };

  const fresh: NamedFile[] = [];
  await each(files.filter(isJad), (jad) => fresh.push(jad));
  const jads = [...fresh, ...waitingJads];
  const others = files.filter((file) => !isJad(file));
  // One JAD and one archive that come together belong together, whatever they are called.
  const partner = fresh.length === 1 && others.length === 1 ? fresh[0] : undefined;
  const added = new Map<string, Game>();
  await each(others, async (file) => {
    if (isSaves(file)) return importSaves(needs, file.name, file.bytes);
    if (!needs.catalogue.home) throw new FormatError("This page holds one game, and takes only its saves.");
    const game = await install(needs, file, jads, partner);
    if (game) added.set(game.id, game);
  });

  waitingJads = others.length > 0 ? [] : jads;
  if (others.length === 0)
    problems.push(...fresh.map((jad) => `${jad.name} only describes a game. Add ${jarNameOf(jad)} too.`));
  showAdded(needs.launcher, [...added.values()]);
  if (problems.length > 0) notify(problems.join(" "), { topic: TOPIC });
}

function showAdded(launcher: Launcher, [first, ...rest]: readonly Game[]): void {
  if (!first) return;
  // The menu starts afresh wherever the player may end up on it, so that it lists what is new.
  if (rest.length > 0 || (first.midlets?.length ?? 0) > 1) launcher.goHome(first.id);
  if (rest.length > 0) notify(`Added ${rest.length + 1} games.`, { kind: "status" });
  else launcher.play(first);
}
