/** Every described class by its full name, and what the simple names in its description mean. */
import type { Api } from "./api.ts";
import type { ClassSpec } from "./spec.ts";
import { throwableSpec } from "./throwables.ts";

export interface Described {
  /** With slashes. */
  readonly name: string;
  readonly api: Api;
  readonly spec: ClassSpec;
}

export class ClassTable {
  readonly byName = new Map<string, Described>();
  readonly #bySimpleName = new Map<string, Described[]>();
  readonly #byType = new Map<unknown, Described>();

  /** Throws if two APIs describe one class. */
  constructor(apis: readonly Api[]) {
    for (const api of apis) {
      for (const [prefix, classes] of Object.entries(api.packages)) {
        for (const [simpleName, spec] of Object.entries(classes)) this.#add(`${prefix}/${simpleName}`, api, spec);
      }
      for (const type of api.exceptions ?? []) this.#add(type._className.replace(/\./g, "/"), api, throwableSpec(type));
    }
  }

  /** The full name for a name in the description of `from`. One that nothing has is of a part of its package that has not loaded. */
  resolve(name: string, from: Described): string {
    if (name.includes("/")) return name;
    const own = from.name.replace(/[^/]*$/, name);
    if (this.byName.has(own)) return own;
    const visible = this.#bySimpleName.get(name)?.filter((other) => sees(from, other)) ?? [];
    const near = visible.filter(({ api }) => api === from.api);
    const found = near.length > 0 ? near : visible;
    if (found.length > 1) throw new Error(`In ${from.name}, ${name} may be ${found[0].name} or ${found[1].name}`);
    return found[0]?.name ?? own;
  }

  /** The nearest of the TypeScript class's ancestors that is described. */
  parentOf(child: Described): string {
    let type = child.spec.kind === "interface" ? null : child.spec.type;
    while (type) {
      type = Object.getPrototypeOf(type);
      const parent = this.#byType.get(type);
      if (parent && !sees(child, parent))
        throw new Error(`${child.api.name} needs ${parent.api.name} for ${child.name}`);
      if (parent) return parent.name;
    }
    return "java/lang/Object";
  }

  #add(name: string, api: Api, spec: ClassSpec): void {
    const described = { name, api, spec };
    const twin = this.byName.get(name) ?? this.#byType.get(spec.type);
    if (twin) throw new Error(`${name} of ${api.name} is already described, as ${twin.name} of ${twin.api.name}`);
    const simpleName = name.slice(name.lastIndexOf("/") + 1);
    this.byName.set(name, described);
    this.#bySimpleName.set(simpleName, [...(this.#bySimpleName.get(simpleName) ?? []), described]);
    if (spec.type && spec.kind !== "interface") this.#byType.set(spec.type, described);
  }
}

function sees({ api }: Described, other: Described): boolean {
  return other.api === api || other.api.name === "core" || Boolean(api.needs?.includes(other.api.name));
}
