/** What a save state keeps of dates, calendars and time zones. */
import { record, same } from "../../../state/record.ts";
import { Calendar } from "./calendar.ts";
import { JavaDate } from "./date.ts";
import { FixedZone, TimeZone } from "./time-zone.ts";

record("Date", JavaDate, { fields: { _low: "low", _high: "high" } });
record("TimeZone", TimeZone, { fields: { _id: "id" } });
record("FixedZone", FixedZone, { fields: { $offset: "offset" } });
record("Calendar", Calendar, {
  fields: { ...same("fields isSet time"), _zone: "zone", _changed: "changed", $fieldsAreFresh: "fieldsAreFresh" },
});
