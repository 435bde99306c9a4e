/** How the page speaks of states. */
import type { Place, SlotKind } from "../../hosts/browser/storage/states/slots.ts";
import { type NoticeOptions, notify } from "../notices.ts";

const NAMES: Readonly<Record<SlotKind, string>> = {
  resume: "Where you left off",
  earlier: "End of the run before",
  undo: "Before load or rewind",
  quick: "Quick save",
  slot: "Slot",
  saves: "Saves before a load",
};

/** A passing word on what has just been done. */
export function say(text: string, action?: NoticeOptions["action"]): void {
  notify(text, { topic: "state", kind: "status", action });
}

export function nameOf({ kind, number }: Place): string {
  return kind === "slot" ? `${NAMES[kind]} ${number}` : NAMES[kind];
}

export function timeOf(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return isToday
    ? date.toLocaleString(undefined, { ...clock, second: "2-digit" })
    : date.toLocaleString(undefined, { ...clock, day: "numeric", month: "short", year });
}

export function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The cause of a failure, as the end of a sentence. */
export function explain(error: unknown): string {
  const { name, message } = (error ?? {}) as Partial<Error>;
  return name === "QuotaExceededError"
    ? "storage is full. Delete some states or games."
    : message?.replace(/^The /, "the ") || "storage failed.";
}
