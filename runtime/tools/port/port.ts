/** Ports a Java project: everything that a game's folder holds, but for the scaffolding that every game has. */
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { FormatError } from "../../formats/format-error.ts";
import { Api } from "./model/api.ts";
import { Declarations } from "./model/declarations.ts";
import { Library } from "./model/library.ts";
import { type LikelyPhone, likelyPhone } from "./project/handset.ts";
import { listedMidlet, portManifest } from "./project/manifest.ts";
import { hasBranches } from "./project/preprocess.ts";
import { type ReadOptions, readProject } from "./project/read-project.ts";
import { type Translation, translate } from "./translate.ts";

export interface PortOptions extends ReadOptions {
  /** Which of a suite's MIDlets, from 1. */
  readonly midlet?: number;
  readonly handset?: string;
  readonly screen?: string;
  readonly wrapsCounters?: boolean;
}

export interface Port extends Omit<Translation, "files"> {
  /** By path. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly lineCount: number;
  readonly resourceCount: number;
  readonly borrowedFrom?: string;
  readonly guessedEncoding?: string;
  /** Whether it has `//#if` comments that were left as they stood. */
  readonly hasBranches: boolean;
  /** The phone that it seems to be for, if none was given and that is not the default. */
  readonly likelyPhone: LikelyPhone | null;
}

/** Candybar's API as Java and as TypeScript see it. */
export interface Platform {
  readonly api: Api;
  readonly library: Library;
}

const FIRST_TEST = `import { fileURLToPath } from "node:url";
import { openGame } from "candybar/testing";
import { expect, test } from "vitest";

const GAME = fileURLToPath(new URL("..", import.meta.url));

test("the game starts and draws its first screen", async () => {
  const phone = await openGame(GAME);
  phone.advance(5000);
  expect(phone.status).not.toBe("crashed");
  expect(phone.frames).toBeGreaterThan(0);
  // A game goes on after an exception that it does not catch, so a test has to look.
  expect(phone.errors).toEqual([]);
});
`;

/** `root` is Candybar's own folder, and `entry` the file in it that declares what `candybar` exports. */
export function loadPlatform(root: string, entry: string): Platform {
  const tables = ["members.tsv", "optional-members.tsv"].map((name) =>
    readFileSync(join(root, "assets/api", name), "utf8"),
  );
  return { api: new Api(tables), library: new Library(new Declarations(join(root, entry))) };
}

/** Throws a FormatError that names each thing which cannot be translated. */
export async function port(folder: string, platform: Platform, options: PortOptions = {}): Promise<Port> {
  const project = readProject(folder, options);
  const { sources, resources, borrowedFrom, guessedEncoding } = project;
  const { midlet = 1, handset, screen } = options;
  const hasOpenBranches = !options.symbols && sources.some(hasBranches);
  const translation = await translate({
    ...platform,
    sources,
    resources: new Set(resources.keys()),
    midlet: { className: listedMidlet(project, midlet).className, count: midlet },
    trustsCounters: !options.wrapsCounters,
  }).catch((error: unknown) => {
    if (!(error instanceof FormatError) || !hasOpenBranches) throw error;
    throw new FormatError(
      `${error.message}\nThe //#if comments were left as they stood. To switch them, give --define.`,
    );
  });
  const likely = handset === undefined ? likelyPhone(project, translation.makers, basename(resolve(folder))) : null;
  const phone = likely?.isNeeded ? { handset: likely.handset, screen: screen ?? likely.screen } : { handset, screen };
  const manifest = portManifest(project, midlet, translation.midlet.replace(/.*\./, ""), phone);
  return {
    ...translation,
    files: new Map<string, string | Uint8Array>([
      ...translation.files,
      ...[...resources].map(([name, bytes]) => [`res/${name}`, bytes] as const),
      ["MANIFEST.MF", manifest],
      ["test/game.test.ts", FIRST_TEST],
    ]),
    lineCount: sources.reduce((count, { text }) => count + text.trimEnd().split("\n").length, 0),
    resourceCount: resources.size,
    borrowedFrom,
    guessedEncoding,
    hasBranches: hasOpenBranches,
    likelyPhone: screen === undefined ? likely : null,
  };
}
