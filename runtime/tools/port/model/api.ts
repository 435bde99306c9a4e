/** The API as Java sees it: classes made on demand from the tables of its members. */
import type { Constant } from "./tree.ts";
import { arrayOf, type ClassType, isString, type Type } from "./types.ts";

const DESCRIPTORS: Readonly<Record<string, Type>> = {
  Z: "boolean",
  B: "byte",
  S: "short",
  C: "char",
  I: "int",
  J: "long",
  F: "float",
  D: "double",
  V: "void",
};

export class Api {
  readonly #rows = new Map<string, string[][]>();
  readonly #classes = new Map<string, ClassType>();

  /** Each table has the columns class, kind, name, descriptor, flags and detail. */
  constructor(tables: readonly string[]) {
    for (const line of tables.flatMap((table) => table.split("\n").slice(1))) {
      const row = line.split("\t");
      const name = row[0].replaceAll("/", ".");
      if (!this.#rows.has(name)) this.#rows.set(name, []);
      this.#rows.get(name)?.push(row);
    }
  }

  hasPackage(name: string): boolean {
    return [...this.#rows.keys()].some((each) => each.startsWith(`${name}.`));
  }

  /** The classes that have been asked for so far. */
  get met(): ClassType[] {
    return [...this.#classes.values()];
  }

  /** A class that is sure to be there, such as `java.lang.String`. */
  get(fullName: string): ClassType {
    return this.find(fullName) as ClassType;
  }

  find(fullName: string): ClassType | undefined {
    const rows = this.#rows.get(fullName);
    return rows && (this.#classes.get(fullName) ?? this.#read(fullName, rows));
  }

  #read(fullName: string, rows: string[][]): ClassType {
    const [, kind, , , flags, parents = ""] = rows.find((row) => row[1] === "class" || row[1] === "interface") ?? [];
    const dot = fullName.lastIndexOf(".");
    const owner: ClassType = {
      kind: "class",
      name: fullName.slice(dot + 1),
      fullName,
      packageName: fullName.slice(0, dot),
      isInterface: kind === "interface",
      modifiers: new Set(flags?.split(" ")),
      superclass: null,
      interfaces: [],
      fields: new Map(),
      methods: [],
      classes: new Map(),
    };
    this.#classes.set(fullName, owner);
    const above = parents.split(" ").flatMap((name) => (name && this.find(name.replaceAll("/", "."))) || []);
    owner.interfaces = above.filter(({ isInterface }) => isInterface);
    if (fullName !== "java.lang.Object") {
      owner.superclass = above.find(({ isInterface }) => !isInterface) ?? this.get("java.lang.Object");
    }
    for (const [, kind, name, descriptor, flags, detail] of rows) {
      if (kind !== "field" && kind !== "method") continue;
      const modifiers = new Set(flags.split(" "));
      const types = (descriptor.match(/\[*(L[^;]+;|[A-Z])/g) ?? []).map((each) => this.#type(each));
      const last = types.pop() as Type;
      if (kind === "field") {
        owner.fields.set(name, { kind, name, type: last, owner, modifiers, constant: constantOf(detail, last) });
      } else {
        const parameters = types.map((type) => ({ kind: "variable", name: "", type, isFinal: false }) as const);
        owner.methods.push({ kind, name, owner, modifiers, parameters, result: last });
      }
    }
    return owner;
  }

  #type(descriptor: string): Type {
    if (descriptor[0] === "[") return arrayOf(this.#type(descriptor.slice(1)));
    const named = (): Type => this.find(descriptor.slice(1, -1).replaceAll("/", ".")) ?? this.get("java.lang.Object");
    return DESCRIPTORS[descriptor] ?? named();
  }
}

function constantOf(text: string | undefined, type: Type): Constant | undefined {
  if (!text) return undefined;
  if (isString(type)) return text;
  if (type === "long") return BigInt(text);
  return type === "boolean" ? text === "true" || text === "1" : Number(text.replace(/^(-?)inf$/, "$1Infinity"));
}
