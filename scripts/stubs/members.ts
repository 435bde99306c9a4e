/** Reads the tables of the API's members in assets/api. */
import { readFileSync } from "node:fs";

/** A class, whose `name` is empty, or one of its members. */
export interface Row {
  readonly owner: string;
  readonly kind: string;
  readonly name: string;
  readonly descriptor: string;
  readonly flags: string;
  readonly detail: string;
}

export function readMembers(table: "members" | "optional-members"): Row[] {
  const lines = readFileSync(new URL(`../../assets/api/${table}.tsv`, import.meta.url), "utf8").split("\n");
  return lines.slice(1, -1).map((line) => {
    const [owner, kind, name, descriptor, flags, detail = ""] = line.split("\t");
    return { owner, kind, name, descriptor, flags, detail };
  });
}

/** The value of a numeric constant. The tables write infinity as `inf`. */
export function numberOf(detail: string): number {
  return Number(detail.replace("inf", "Infinity"));
}
