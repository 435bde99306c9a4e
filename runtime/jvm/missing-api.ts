/** Says what API a suite needs and this phone lacks, without running it. It knows the APIs that have loaded. */

import { FormatError } from "../formats/format-error.ts";
import type { Handset } from "../kernel/handset.ts";
import { DEFAULT_SETUP } from "../kernel/setup.ts";
import { installApi } from "./bindings/install.ts";
import { methodKey } from "./bindings/registry.ts";
import type { MemberReference } from "./classfile/constant-pool.ts";
import { dotted } from "./classfile/descriptor.ts";
import { type ClassSource, classNames, readClass } from "./classfile/suite-classes.ts";
import { Loader } from "./linker/loader.ts";
import { Unresolved } from "./linker/unresolved.ts";
import type { JavaClass } from "./machine/java-class.ts";
import { apiClasses } from "./machine/types.ts";

export interface Needs {
  /** Absent classes and members, sorted, and spelt as a run's `missing` spells them. */
  readonly missing: readonly string[];
  /** A sentence for each class that cannot be read. */
  readonly damaged: readonly string[];
}

/** Whether the API has a class, named with slashes. */
export function hasClass(name: string): boolean {
  installApi();
  return apiClasses.has(name);
}

/** Whether a class of the API declares or inherits a method or a field, named as a class file names it. */
export function hasMember(member: MemberReference): boolean {
  return hasClass(member.owner) && declares(apiClasses.get(member.owner) as JavaClass, member);
}

/** Everything that the suite's classes refer to and that neither they nor the API have, whether it is reached or not. */
export function findMissing(suite: ClassSource, handset: Handset = DEFAULT_SETUP.handset): Needs {
  installApi();
  const loader = new Loader(suite, { ...DEFAULT_SETUP, handset });
  const missing = new Set<string>();
  const damaged: string[] = [];
  const find = (name: string): JavaClass | null => {
    const type = loader.find(name);
    if (!(type instanceof Unresolved)) return type;
    if (type.missing) missing.add(type.missing);
    return null;
  };
  for (const name of classNames(suite).filter((own) => !apiClasses.has(own))) {
    try {
      const { classes = [], members = [] } = readClass(suite, name)?.pool.references() ?? {};
      classes.forEach(find);
      for (const member of members) {
        const owner = find(member.owner);
        const label = `${dotted(member.owner)}.${member.name}${isMethod(member) ? member.descriptor : ""}`;
        if (owner && !declares(owner, member)) missing.add(label);
      }
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      damaged.push(`${dotted(name)} is damaged: ${error.message}`);
    }
  }
  return { missing: [...missing].sort(), damaged };
}

function isMethod({ descriptor }: MemberReference): boolean {
  return descriptor[0] === "(";
}

function declares(type: JavaClass, member: MemberReference): boolean {
  const { name, descriptor } = member;
  return Boolean(isMethod(member) ? type.findMethod(methodKey(name, descriptor)) : type.findField(name, descriptor));
}
