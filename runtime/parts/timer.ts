/** The part that holds java.util.Timer. */
export { type Instant, Timer, TimerTask } from "../java/util/timer/timer.ts";
