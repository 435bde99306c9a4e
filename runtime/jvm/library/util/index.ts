/** Describes java.util, but for its exceptions. Random and Timer are the kernel's. */
import { constructOn } from "../../../java/lang/object.ts";
import { Random } from "../../../java/util/random.ts";
import { Timer, TimerTask } from "../../../java/util/timer.ts";
import type { Packages } from "../../bindings/spec.ts";
import { cpu } from "../../machine/cpu.ts";
import { longToDouble } from "../../machine/numbers.ts";
import { ask } from "../../machine/types.ts";
import { CALENDAR_CONSTANTS, Calendar, GregorianCalendar } from "./calendar.ts";
import { FixedZone, JavaDate, TimeZone } from "./date.ts";
import { Enumerator, synchronizeChanges } from "./elements.ts";
import { Hashtable } from "./hashtable.ts";
import { Stack, Vector } from "./vector.ts";

/** Only 48 bits of a seed count, and a number holds those exactly. */
const seedOf = (low: number, high: number): number => longToDouble(low, high & 0xffff);

/** Where a `long` must be exact. */
const EXACT_RANDOM = {
  "<init>(J)"(this: Random, low: number, high: number): void {
    constructOn(this, Random, [0]);
    ask(this, "setSeed(J)", low, high);
  },
  "setSeed(J)"(this: Random, low: number, high: number): void {
    this.setSeed(seedOf(low, high));
  },
  "nextLong()J"(this: Random): number {
    const high = this.nextInt();
    const low = this.nextInt();
    cpu.high = (high + (low >> 31)) | 0;
    return low;
  },
};

export const JAVA_UTIL: Packages = {
  "java/util": {
    Enumeration: { kind: "interface", abstracts: "hasMoreElements()Z nextElement()<Object>" },
    Enumerator: { type: Enumerator, kind: "hidden", implements: "Enumeration" },
    Vector: {
      type: Vector,
      blocking: synchronizeChanges(Vector),
      fields: "elementData:[<Object> elementCount:I capacityIncrement:I",
    },
    Stack: { type: Stack, blocking: synchronizeChanges(Stack) },
    Hashtable: { type: Hashtable, blocking: synchronizeChanges(Hashtable) },
    Date: { type: JavaDate },
    TimeZone: { type: TimeZone, kind: "abstract", abstracts: "getOffset(IIIIII)I getRawOffset()I useDaylightTime()Z" },
    SimpleTimeZone: { type: FixedZone, kind: "hidden" },
    Calendar: {
      type: Calendar,
      kind: "abstract",
      abstracts: "computeFields() computeTime()",
      fields: "fields:[I isSet:[Z time:J",
      constants: CALENDAR_CONSTANTS,
    },
    GregorianCalendar: { type: GregorianCalendar, kind: "hidden" },
    Random: {
      type: Random,
      methods: "<init>() nextDouble()D nextFloat()F nextInt()I nextInt(I)I",
      hooks: "next(I)I",
      extras: { prototype: EXACT_RANDOM },
    },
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
};
