/** A JAR of empty API classes, standard and optional, to compile MIDlets against. */
import { zipSync } from "fflate";
import { stubClass } from "./class-file.ts";
import { readMembers } from "./members.ts";

export function stubJar(): Uint8Array {
  const rows = [...readMembers("members"), ...readMembers("optional-members")];
  const classes = rows
    .filter(({ name }) => !name)
    .map((type) => [
      `${type.owner}.class`,
      stubClass(
        type,
        rows.filter(({ owner, name }) => name && owner === type.owner),
      ),
    ]);
  return zipSync(Object.fromEntries(classes));
}
