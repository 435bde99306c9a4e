/** `candybar check`: says what API each suite needs and this phone lacks, without running it. */

import { relative } from "node:path";
import { FormatError } from "../formats/format-error.ts";
import { requireHandset } from "../handsets/setup.ts";
import { gameSetup } from "../hosts/headless/game-setup.ts";
import { findMissing } from "../hosts/headless/jvm.ts";
import { loadGame } from "../hosts/headless/load.ts";
import { checkSuite } from "../jvm/main-class.ts";
import { optionalApiOf } from "../jvm/optional-apis.ts";
import type { Command } from "./command.ts";
import { findSuites, isFolder } from "./find-suites.ts";
import { STDOUT, writeLine } from "./output.ts";
import { SETUP_FLAGS } from "./setup-flags.ts";

const OTHER_API = "other API";

interface Finding {
  readonly verdict: "complete" | "lacking" | "damaged";
  readonly lines: readonly string[];
}

export const command: Command = {
  summary: "List the API that a .jar, or each .jar in a folder, needs and this phone lacks",
  operands: ["<jar or folder>"],
  flags: { handset: SETUP_FLAGS.handset },
  details: `It reads every class and runs none. A game may never reach what it lacks, or may only look for it to tell phones apart.

Exit status: 0 if every suite could be read, whatever it lacks; 1 if some in a folder could not; 2 for input that cannot be used.`,

  async run([path], { handset }) {
    if (handset !== undefined && handset.toLowerCase() !== "auto") requireHandset(handset);
    if (!isFolder(path)) {
      print((await inspect(path, path, handset)).lines);
      return 0;
    }
    const counts = { complete: 0, lacking: 0, damaged: 0 };
    for (const file of findSuites(path)) {
      const label = relative(path, file);
      const { verdict, lines } = await inspect(file, label, handset).catch((error: unknown): Finding => {
        if (!(error instanceof FormatError)) throw error;
        return { verdict: "damaged", lines: [`${label}: cannot be used`, `  ${error.message}`] };
      });
      counts[verdict]++;
      print(lines);
    }
    print(["", `Complete: ${counts.complete}. Lacking API: ${counts.lacking}. Damaged: ${counts.damaged}.`]);
    return counts.damaged > 0 ? 1 : 0;
  },
};

async function inspect(path: string, label: string, handset?: string): Promise<Finding> {
  const { suite, damage = [], warnings = [] } = await loadGame(path);
  // The lines below name the damaged entries.
  const notes = damage.length > 0 ? [] : warnings.map((note) => `  ${note}`);
  if (suite.kind === "cart" && damage.length === 0) {
    return { verdict: "complete", lines: [`${label}: ok (a cartridge has no Java classes)`] };
  }
  if (suite.kind === "jar") checkSuite(suite);
  const { missing, damaged } = findMissing(suite, gameSetup(suite, { handset }).handset);
  const groups = groupByApi(missing);
  const summary = [
    ...(groups.size > 0 ? [`lacks ${[...groups.keys()].join(", ")}`] : []),
    ...(damaged.length > 0 ? ["has damaged classes"] : []),
    ...(damage.length > 0 ? ["has damaged files"] : []),
  ];
  const details = [...[...groups.values()].flat(), ...damaged, ...damage].map((line) => `  ${line}`);
  return {
    verdict: damaged.length + damage.length > 0 ? "damaged" : missing.length > 0 ? "lacking" : "complete",
    lines: [`${label}: ${summary.join("; ") || "ok"}`, ...details, ...notes],
  };
}

/** Absent names under the optional API that each belongs to. Those of no known one come last. */
function groupByApi(missing: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of missing.toSorted((a, b) => Number(!optionalApiOf(a)) - Number(!optionalApiOf(b)))) {
    const api = optionalApiOf(name) ?? OTHER_API;
    if (!groups.get(api)?.push(name)) groups.set(api, [name]);
  }
  return groups;
}

/** A name from a class file could hold a terminal's control codes. */
function print(lines: readonly string[]): void {
  for (const line of lines) writeLine(STDOUT, line.replace(/\p{Cc}/gu, "?"));
}
