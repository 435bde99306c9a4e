/** The part that holds dates, calendars and time zones. */
export { Calendar } from "../java/util/calendar/calendar.ts";
export { JavaDate } from "../java/util/calendar/date.ts";
export { TimeZone } from "../java/util/calendar/time-zone.ts";
