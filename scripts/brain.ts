/** Lets other programs play the strongest computer players over standard input and output: `npm run -s brain -- <id>`. */
import { createInterface } from "node:readline";

/** Answers a line of input, or returns null if that line needs no answer. It throws on a line that it cannot use. */
type Brain = (line: string) => string | null;

const BRAINS = new Map<string, () => Promise<Brain>>([
  ["double-mine", async () => (await import("./brains/mines.ts")).doubleMine],
  ["minesweeper", async () => (await import("./brains/mines.ts")).minesweeper],
  ["five-in-a-row", async () => (await import("./brains/five-in-a-row.ts")).createBrain()],
]);

const [id, ...extra] = process.argv.slice(2);
const load = BRAINS.get(id);
if (!load || extra.length > 0) {
  const usage = `Usage: npm run -s brain -- <${[...BRAINS.keys()].join(" | ")}>`;
  const wantsHelp = id === "--help" || id === "-h";
  if (wantsHelp) console.log(usage);
  else console.error(id && !load ? `There is no brain "${id}". ${usage}` : usage);
  process.exit(wantsHelp ? 0 : 2);
}

const brain = await load();
// The other program may stop listening at any time.
process.stdout.on("error", () => process.exit());
for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === "") continue;
  let answer: string | null;
  try {
    answer = brain(line.trim());
  } catch (error) {
    // The caller is waiting for a line, so a refusal is an answer too.
    answer = `ERROR ${error instanceof Error ? error.message : error}`;
  }
  if (answer !== null) process.stdout.write(`${answer}\n`);
}
