/** Runs a computer player's thinking without a phone. */
import type { Task } from "candybar";

/** The task's result, with none of its pauses. */
export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
