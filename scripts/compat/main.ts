/** `npm run compat -- <folder>`: plays each suite in a folder, and writes a table and contact sheets. */
import { mkdirSync, mkdtempSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Command, execute, wholeNumber } from "../../runtime/cli/command.ts";
import { writeOutput } from "../../runtime/cli/output.ts";
import { parseScreen } from "../../runtime/cli/setup-flags.ts";
import { FormatError } from "../../runtime/formats/format-error.ts";
import { encodePng } from "../../runtime/formats/image/png-writer.ts";
import { requireHandset } from "../../runtime/handsets/setup.ts";
import { mapAtMost, playIsolated } from "./isolate.ts";
import { listJobs } from "./jobs.ts";
import { contactSheet, filmStrip, ROWS_PER_SHEET } from "./sheet.ts";
import { type Row, writeTable } from "./table.ts";

const DEFAULT_LIMIT_SECONDS = 60;

const command: Command = {
  summary: "Play each .jar in a folder with scripted keys, and write a table and contact sheets",
  operands: ["<folder>"],
  flags: {
    out: { short: "o", value: "DIR", help: "Where to write (default: a new temporary folder)" },
    handset: { value: "ID", help: "One handset for all, in place of the one that the page would choose (auto)" },
    name: { value: "FILE", help: "Choose each handset as if the file had this name, such as game.jar" },
    screen: { value: "WxH", help: "One size of screen for all, in place of each handset's own" },
    limit: { value: "SECONDS", help: `Real time allowed to each MIDlet (default ${DEFAULT_LIMIT_SECONDS})` },
    jobs: { value: "N", help: "How many to play at once (default: one for each core)" },
  },
  details: `Several generic scripts are tried, and the one that shows the most different frames is kept. NAME.keys beside
NAME.jar replaces them: each line is a script as for candybar run --keys, and a picture is taken after it.`,

  async run([folder], flags) {
    const limit = wholeNumber(flags, "limit", 1, 86_400) ?? DEFAULT_LIMIT_SECONDS;
    const width = wholeNumber(flags, "jobs", 1, 256) ?? availableParallelism();
    const { handset = "auto" } = flags;
    if (handset !== "auto") requireHandset(handset);
    const jobs = await listJobs(fromCaller(folder), { handset, screen: parseScreen(flags.screen) }, flags.name);
    const out = flags.out ? fromCaller(flags.out) : mkdtempSync(join(tmpdir(), "candybar-compat-"));
    makeFolder(join(out, "pictures"));
    const rows = await mapAtMost(width, jobs, async (job): Promise<Row> => {
      const row = { ...job, ...(await playIsolated(job, limit)) };
      console.error(`${JSON.stringify(row.label)}: ${row.status}`);
      return row;
    });
    writeResults(out, rows);
    console.log(`${writeTable(rows)}\nWrote table.md, results.json, the contact sheets and pictures/ to ${out}`);
    return 0;
  },
};

/** npm runs a script in the project's folder, wherever it was called from. */
function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new FormatError(`${path} cannot be made: ${(error as Error).message}.`);
  }
}

function writeResults(out: string, rows: readonly Row[]): void {
  writeOutput(join(out, "table.md"), writeTable(rows));
  const withoutPictures = rows.map(({ pictures: _, setup: { handset, width, height }, ...rest }) => ({
    ...rest,
    handset: handset.id,
    screen: { width, height },
  }));
  writeOutput(join(out, "results.json"), `${JSON.stringify(withoutPictures, null, 2)}\n`);
  for (let first = 0; first < rows.length; first += ROWS_PER_SHEET) {
    const sheet = contactSheet(rows.slice(first, first + ROWS_PER_SHEET));
    writeOutput(join(out, `sheet-${first / ROWS_PER_SHEET + 1}.png`), encodePng(sheet));
  }
  for (const row of rows.filter(({ pictures }) => pictures.length > 0)) {
    const name = row.label.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80);
    writeOutput(join(out, "pictures", `${name}.png`), encodePng(filmStrip(row)));
  }
}

try {
  process.exitCode = await execute("npm run compat --", command, process.argv.slice(2));
} catch (error) {
  if (!(error instanceof FormatError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
