/** The methods of M3G whose values cannot simply be converted: one fills an array of objects, and one has strings as keys. */

import { intern } from "../../jvm/bindings/java/string.ts";
import { classNamed } from "../../jvm/bindings/registry.ts";
import { arraycopy } from "../../jvm/machine/arrays.ts";
import { describeLimits } from "./graphics-3d.ts";
import type { Object3D, References } from "./object-3d.ts";

export const REFERENCES = {
  prototype: {
    "getReferences([<Object3D>)I"(this: Object3D, references: References | null): number {
      const found = references && Object.assign(references.slice(), { $class: classNamed("[<Object>") });
      const count = this.getReferences(found);
      // The game's array may be of a subclass, which this checks.
      if (found) arraycopy(found, 0, references, 0, count);
      return count;
    },
  },
};

export const PROPERTIES = {
  "getProperties()<Hashtable>": () => describeLimits(intern),
};
