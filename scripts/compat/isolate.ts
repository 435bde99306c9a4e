/** Plays jobs in processes of their own, a few at a time, each within a time limit. */
import { fork } from "node:child_process";
import { failure, type Job, type Outcome } from "./play.ts";

const CHILD = new URL("child.ts", import.meta.url);
const HEAP_MB = 512;

export function playIsolated(job: Job, limitSeconds: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = fork(CHILD, {
      execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MB}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let outcome: Outcome | undefined;
    let complaints = "";
    const timer = setTimeout(() => {
      outcome ??= failure("timed out", `It took more than ${limitSeconds} s.`);
      child.kill("SIGKILL");
    }, limitSeconds * 1000);
    child.stderr?.on("data", (chunk) => (complaints += chunk));
    child.on("message", (message) => (outcome = message as Outcome));
    child.on("error", (error) => (complaints += error));
    child.on("close", () => {
      clearTimeout(timer);
      resolve(outcome ?? failure("crashed", /^.*error.*$/im.exec(complaints)?.[0] ?? "Its process died."));
    });
    child.send(job);
  });
}

/** Like `Promise.all(items.map(work))`, with at most `width` under way. */
export async function mapAtMost<Item, Result>(
  width: number,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}
