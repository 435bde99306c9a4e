/** The descriptors as plain data, from which the parts that a suite needs are chosen without loading any. */
import type { ApiSummary } from "../formats/facts.ts";
import { loadedApis } from "./bindings/api.ts";
import { ClassTable } from "./bindings/class-table.ts";
import { installApi } from "./bindings/install.ts";
import { dotted } from "./classfile/descriptor.ts";

/** Throws if the descriptors do not fit together, which is how a build fails on a duplicate. */
export function summariseApis(): ApiSummary[] {
  installApi();
  return loadedApis.map((api) => {
    const { name, title, maker, needs = [], properties = {}, schemes = {} } = api;
    const classes = [...new ClassTable([api]).byName.values()].filter(({ spec }) => spec.kind !== "hidden");
    const names = [
      ...classes.map((described) => dotted(described.name)),
      ...Object.keys(properties),
      ...Object.keys(schemes).map((scheme) => `${scheme}:`),
    ];
    return { name, title, maker, needs, names };
  });
}
