/** The process that plays one job, so that a suite which takes all the time or memory costs only its own row. */
import { type Job, play } from "./play.ts";

process.once("message", async (job: Job) => {
  process.send?.(await play(job), () => process.disconnect());
});
