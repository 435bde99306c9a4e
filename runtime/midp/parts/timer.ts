/** The part that holds java.util.Timer. */
export { type Instant, Timer, TimerTask } from "../../kernel/timer.ts";
