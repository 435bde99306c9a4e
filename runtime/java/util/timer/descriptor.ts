/** Describes Timer and TimerTask. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { Timer, TimerTask } from "./timer.ts";

export default defineApi({
  name: "timer",
  title: "timers",
  packages: {
    "java/util": {
      Timer: {
        type: Timer,
        readsClock: true,
        methods: `<init>() cancel() schedule(<TimerTask>J) schedule(<TimerTask>JJ) schedule(<TimerTask><Date>)
          schedule(<TimerTask><Date>J) scheduleAtFixedRate(<TimerTask>JJ) scheduleAtFixedRate(<TimerTask><Date>J)`,
      },
      TimerTask: {
        type: TimerTask,
        kind: "abstract",
        readsClock: true,
        implements: "Runnable",
        methods: "<init>() cancel()Z scheduledExecutionTime()J",
      },
    },
  },
});
