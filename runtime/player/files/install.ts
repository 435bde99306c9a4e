/** Puts one archive into the library, once it is known to be usable and to have a right to the saves under its name. */
import { FormatError } from "../../formats/format-error.ts";
import { scanParts } from "../../formats/parts.ts";
import { guessScreen } from "../../formats/screen-size.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { checkSizes, unpack } from "../../formats/unpack.ts";
import { type LibraryEntry, readGameFile } from "../../hosts/browser/storage/library.ts";
import { addToLibrary, type NewEntry } from "../../hosts/browser/storage/library-changes.ts";
import { hasSaves } from "../../hosts/browser/storage/saves.ts";
import { checkSuite } from "../../jvm/main-class.ts";
import { confirm } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { menuIcon } from "./icon.ts";
import { findJad, type NamedFile } from "./pairing.ts";
import { isSameGame } from "./transfer.ts";

/** One MIDlet that can start is enough. Otherwise this throws what is wrong with the first. */
function checkMainClasses(suite: Suite): void {
  for (let midlet = suite.midlets.length; midlet > 1; midlet--) {
    try {
      checkSuite(suite, midlet);
      return;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  checkSuite(suite);
}

/** Everything that the menu and a launch need to know, so that neither has to open the archive on the page. */
function describe(suite: Suite): NewEntry {
  const { vendor, name, version } = suite;
  const common = { vendor, name, version, icon: menuIcon(suite) };
  if (suite.kind === "cart") {
    checkSizes(suite);
    return { ...common, midlets: [name], parts: suite.property("Candybar-Parts")?.match(/\S+/g) ?? [] };
  }
  checkMainClasses(suite);
  const parts = ["jvm", ...scanParts(unpack(suite))];
  return { ...common, midlets: suite.midlets.map((midlet) => midlet.name), parts, screen: guessScreen(suite) };
}

function isSameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a.length === b?.length && a.every((byte, at) => byte === b[at]);
}

/** Resolves to nothing if the player declines. Throws a FormatError for a file that cannot be used. */
export async function install(
  { catalogue, storage, pace, launcher }: Pick<Shell, "catalogue" | "storage" | "pace" | "launcher">,
  { name: fileName, bytes }: NamedFile,
  jads: readonly NamedFile[],
  partner: NamedFile | undefined,
): Promise<LibraryEntry | undefined> {
  const plain = openSuite(bytes, { fileName });
  const jad = plain.kind === "jar" ? (partner ?? findJad(jads, fileName, plain.name))?.bytes : undefined;
  const suite = jad ? openSuite(bytes, { fileName, jad }) : plain;
  const { games, home } = catalogue;
  if ([...games, home].some((bundled) => bundled && isSameGame(bundled, suite))) {
    throw new FormatError(
      `${fileName} calls itself ${suite.name} by ${suite.vendor}, a name that is reserved for a built-in game.`,
    );
  }
  const entry = describe(suite);

  const { database, keeper } = await storage;
  const old = await readGameFile(database, suite);
  const isSameFile = isSameBytes(bytes, old?.file);
  if (!isSameFile && (await hasSaves(database, keeper, suite))) {
    const question =
      `${fileName} says that it is ${suite.name} ${suite.version} by ${suite.vendor}, which has saves on this phone. ` +
      "If you add it, it can read and change them.";
    if (!(await confirm(pace, old ? "Replace game?" : "Use old saves?", question, "Add, and keep the saves"))) return;
  }
  // The same archive again, without its JAD, keeps the JAD and what has been learnt about it.
  const known = isSameFile && !jad && (await launcher.listGames()).find((game) => isSameGame(game, suite));
  if (known) return known as LibraryEntry;
  const added = await addToLibrary(database, entry, { file: bytes, jad });
  if (old && !isSameFile)
    notify(`${fileName} has replaced the earlier ${suite.name}.`, { topic: "replaced", kind: "status" });
  return added;
}
