/** Describes Date, Calendar and TimeZone. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { JavaString } from "../../../jvm/bindings/java/string.ts";
import { cpu, settle } from "../../../jvm/machine/cpu.ts";
import { highHalf, joinHalves, longToDouble, lowHalf } from "../../lang/halves.ts";
import { constructOn } from "../../lang/object.ts";
import { Calendar, GregorianCalendar } from "./calendar.ts";
import { JavaDate } from "./date.ts";
import { FixedZone, TimeZone } from "./time-zone.ts";

/** A constructor that reads the clock, which must first catch up with the bytecode that has run. */
const atPresent = (type: typeof Calendar | typeof JavaDate): object => ({
  "<init>()"(this: object): void {
    settle();
    constructOn(this, type, []);
  },
});

/** A Date gives back every bit of its `long`. */
const DATE = {
  ...atPresent(JavaDate),
  "<init>(J)"(this: JavaDate, low: number, high: number): void {
    constructOn(this, JavaDate, [joinHalves(low, high)]);
  },
  "setTime(J)"(this: JavaDate, low: number, high: number): void {
    this.setTime(joinHalves(low, high));
  },
  "getTime()J"(this: JavaDate): number {
    cpu.high = this._high;
    return this._low;
  },
  "toString()<String>"(this: JavaDate): JavaString {
    return new JavaString(this.toString());
  },
};

function getInstance(zone?: TimeZone | null): Calendar {
  settle();
  return Calendar.getInstance(zone);
}

/** Bytecode sees the field `time` as two halves. */
class TimeField {
  declare time: number;

  get millis(): number {
    return lowHalf(this.time);
  }

  set millis(low: number) {
    this.time = longToDouble(low, 0);
  }

  get millisHigh(): number {
    return highHalf(this.time);
  }

  /** The high half is always stored last. */
  set millisHigh(high: number) {
    this.time = longToDouble(this.millis, high);
  }
}

const { millis, millisHigh } = Object.getOwnPropertyDescriptors(TimeField.prototype);
Object.defineProperties(Calendar.prototype, { millis, millisHigh });

export default defineApi({
  name: "calendar",
  title: "dates and calendars",
  packages: {
    "java/util": {
      Date: {
        type: JavaDate,
        methods: "equals(<Object>)Z hashCode()I",
        hooks: "getTime()J",
        extras: { prototype: DATE },
      },
      TimeZone: {
        type: TimeZone,
        kind: "abstract",
        methods: "<init>() getID()<String>",
        statics: "getAvailableIDs()[<String> getDefault()<TimeZone> getTimeZone(<String>)<TimeZone>",
        hooks: "getOffset(IIIIII)I getRawOffset()I useDaylightTime()Z",
      },
      SimpleTimeZone: { type: FixedZone, kind: "hidden" },
      Calendar: {
        type: Calendar,
        kind: "abstract",
        methods: `after(<Object>)Z before(<Object>)Z equals(<Object>)Z get(I)I getTime()<Date> getTimeZone()<TimeZone>
          set(II) setTime(<Date>) setTimeZone(<TimeZone>)`,
        hooks: "computeFields() computeTime() getTimeInMillis()J setTimeInMillis(J)",
        fields: "fields:[I isSet:[Z time:J:millis",
        extras: {
          "getInstance()<Calendar>": getInstance,
          "getInstance(<TimeZone>)<Calendar>": getInstance,
          prototype: atPresent(Calendar),
        },
      },
      GregorianCalendar: { type: GregorianCalendar, kind: "hidden" },
    },
  },
});
