/** Which fields the instances of a class have in a state: a game's own from its class files, and the rest from records. */
import { type MemberInfo, STATIC } from "../jvm/classfile/class-file.ts";
import { GameClass } from "../jvm/linker/game-class.ts";
import type { JavaClass } from "../jvm/machine/java-class.ts";
import { lineageOf, type NamedRecord, records } from "./record.ts";

export interface Layout {
  /** The name of its Java class, or else `#` and the name of its record. */
  readonly name: string | undefined;
  readonly records: readonly NamedRecord[];
  /** The property for each stored name. */
  readonly properties: ReadonlyMap<string, string>;
}

const layouts = new WeakMap<object, Layout>();

export function layoutOf(prototype: object): Layout {
  if (!layouts.has(prototype)) layouts.set(prototype, makeLayout(prototype));
  return layouts.get(prototype) as Layout;
}

/** A class's own static or instance fields: the name in a state, and the property. */
export function gameFields(
  type: GameClass,
  isStatic: boolean,
  counts: (info: MemberInfo) => boolean = () => true,
): [stored: string, property: string, holder?: () => object][] {
  return [...type.fields].flatMap(([key, { info, property, holder }]) => {
    if (Boolean(info.flags & STATIC) !== isStatic || !counts(info)) return [];
    const stored = `${type.name}.${key}`;
    const halves =
      info.descriptor === "J"
        ? [
            ["", ""],
            [";high", "High"],
          ]
        : [["", ""]];
    return halves.map(([inState, inCode]): [string, string, (() => object)?] => [
      stored + inState,
      property + inCode,
      holder,
    ]);
  });
}

function makeLayout(prototype: object): Layout {
  const lineage = lineageOf(prototype);
  const javaClass: JavaClass | undefined = Object.getOwnPropertyDescriptor(prototype, "$class")?.value;
  const properties = new Map<string, string>();
  for (const { name, fields = {} } of lineage) {
    for (const [property, stored] of Object.entries(fields)) if (stored) properties.set(`${name}.${stored}`, property);
  }
  for (let type = javaClass ?? null; type instanceof GameClass; type = type.parent) {
    for (const [stored, property] of gameFields(type, false)) properties.set(stored, property);
  }
  const opaque = lineage.find((record) => record.opaque);
  const recorded = opaque?.name ?? records.nameOf(prototype);
  return { name: javaClass?.name ?? (recorded && `#${recorded}`), records: lineage, properties };
}
