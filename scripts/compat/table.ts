/** Writes the outcomes as a Markdown table. */
import { NO_NETWORK } from "../../runtime/jvm/optional-apis.ts";
import type { Job, Outcome } from "./play.ts";

export type Row = Job & Outcome;

const MAX_PROBLEMS = 3;

const COLUMNS: Readonly<Record<string, (row: Row) => string | number>> = {
  Suite: ({ label }) => label,
  Handset: ({ setup }) => setup.handset.id,
  Screen: ({ setup }) => `${setup.width}x${setup.height}`,
  Status: ({ status }) => status,
  Keys: ({ script }) => script,
  "Different frames": ({ liveliness }) => liveliness,
  "Frames a second": ({ framesPerSecond }) => framesPerSecond,
  "Times real time": ({ speed }) => speed,
  Problems: (row) => problemsOf(row).slice(0, MAX_PROBLEMS).join("; "),
};

export function writeTable(rows: readonly Row[]): string {
  const line = (cells: (string | number)[]): string => `| ${cells.join(" | ")} |\n`;
  const titles = Object.keys(COLUMNS);
  const body = rows.map((row) => line(Object.values(COLUMNS).map((cell) => asText(`${cell(row)}`))));
  return [line(titles), line(titles.map(() => "---")), ...body].join("");
}

/** Absent API, a refused connection, and each uncaught exception with the method that threw it. */
export function problemsOf({ missing, errors, notes }: Outcome): string[] {
  const thrown = errors.map((error) => error.split(/\n\s*/, 2).join(" "));
  const lacks = notes.some((note) => note.endsWith(NO_NETWORK)) ? [...missing, "a network"] : missing;
  return [...new Set([...lacks.map((name) => `lacks ${name}`), ...thrown])];
}

/** A game's own words must not become markup, or end the cell. */
function asText(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[\\|<>[\]*`&]/g, "\\$&");
}
