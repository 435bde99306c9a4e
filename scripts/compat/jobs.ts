/** Turns a folder of suites into jobs: one for each MIDlet, at the screen size that the phone would guess. */
import { existsSync } from "node:fs";
import { basename, relative } from "node:path";
import { findSuites } from "../../runtime/cli/find-suites.ts";
import { FormatError } from "../../runtime/formats/format-error.ts";
import { guessScreen, type ScreenSize } from "../../runtime/formats/screen-size.ts";
import { loadGame } from "../../runtime/hosts/headless/load.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import type { Job } from "./play.ts";

export async function listJobs(folder: string, screen?: ScreenSize): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const jar of findSuites(folder)) {
    const label = (relative(folder, jar) || basename(jar)).replace(/\.\w+$/, "");
    const jad = jar.replace(/\.\w+$/, ".jad");
    const path = existsSync(jad) ? jad : jar;
    const { names, guess } = await describe(path);
    for (const [index, name] of names.entries()) {
      const suffix = names.length > 1 ? ` ${index + 1} ${name}` : "";
      jobs.push({ label: label + suffix, jar, path, midlet: index + 1, screen: screen ?? guess });
    }
  }
  return jobs;
}

/** A file that cannot be opened still gets a job, which says why. */
async function describe(path: string): Promise<{ names: string[]; guess: ScreenSize }> {
  try {
    const { suite } = await loadGame(path);
    return {
      names: suite.midlets.length > 0 ? suite.midlets.map(({ name }) => name) : [""],
      guess: guessScreen(suite),
    };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { names: [""], guess: { width: DEFAULT_SETUP.width, height: DEFAULT_SETUP.height } };
  }
}
