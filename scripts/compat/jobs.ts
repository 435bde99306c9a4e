/** Turns a folder of suites into jobs: one for each MIDlet, on the handset that the page would choose. */
import { existsSync } from "node:fs";
import { basename, relative } from "node:path";
import { findSuites } from "../../runtime/cli/find-suites.ts";
import { FormatError } from "../../runtime/formats/format-error.ts";
import { setupForSuite } from "../../runtime/handsets/for-suite.ts";
import { type HandsetSetup, setupOn, type Wishes } from "../../runtime/handsets/setup.ts";
import { loadGame } from "../../runtime/hosts/headless/load.ts";
import { DEFAULT_HANDSET } from "../../runtime/kernel/handset.ts";
import type { Job } from "./play.ts";

/** `fileName` stands in for every file's own name when its handset is chosen. */
export async function listJobs(
  folder: string,
  wishes: Wishes = { handset: "auto" },
  fileName?: string,
): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const jar of findSuites(folder)) {
    const label = (relative(folder, jar) || basename(jar)).replace(/\.\w+$/, "");
    const jad = jar.replace(/\.\w+$/, ".jad");
    const path = existsSync(jad) ? jad : jar;
    const { names, setup } = await describe(path, wishes, fileName);
    for (const [index, name] of names.entries()) {
      const suffix = names.length > 1 ? ` ${index + 1} ${name}` : "";
      jobs.push({ label: label + suffix, jar, path, midlet: index + 1, setup });
    }
  }
  return jobs;
}

/** A file that cannot be opened still gets a job, which says why. */
async function describe(
  path: string,
  wishes: Wishes,
  fileName?: string,
): Promise<{ names: string[]; setup: HandsetSetup }> {
  try {
    const { suite } = await loadGame(path);
    return {
      names: suite.midlets.length > 0 ? suite.midlets.map(({ name }) => name) : [""],
      setup: setupForSuite({ ...suite, fileName: fileName ?? suite.fileName }, wishes),
    };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { names: [""], setup: setupOn(DEFAULT_HANDSET, wishes) };
  }
}
