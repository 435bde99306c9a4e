/** Makes names out of other names. */
import { isArray, type Method, type Type, type Variable } from "../model/types.ts";

export function upperFirst(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** `RMSEngine` gives `rmsEngine`. */
export function lowerFirst(name: string): string {
  return name.replace(/^[A-Z]+?(?=[A-Z][a-z]|[^A-Z]|$)/, (capitals) => capitals.toLowerCase());
}

/** `p_max_speed` gives `MaxSpeed`. An object whose name says little, such as `g`, goes by its class. */
function word({ name, type }: Variable): string {
  if (typeof type !== "string" && /^_*(\w{1,3}|(param|arg|var)\d*)$/.test(name)) return typeWord(type);
  const parts = name.replace(/^(_+|[a-z]{1,2}_(?=.))/, "").split(/[_$]+/);
  return parts.map(upperFirst).join("") || "Value";
}

function typeWord(type: Type): string {
  if (typeof type === "string") return upperFirst(type);
  return isArray(type) ? `${typeWord(type.element)}s` : upperFirst(type.name);
}

/** What tells an overload from the one that keeps the plain name, best first: `WithColor`, or `Long`. */
export function distinctions({ parameters }: Method, plain: Method | undefined): string[] {
  const others = plain?.parameters ?? [];
  const named = (list: readonly Variable[]): string => (list.length > 0 ? `With${list.map(word).join("And")}` : "");
  const added = parameters.filter(({ name }) => !others.some((other) => other.name === name));
  const retyped = parameters.filter(({ type }, i) => others[i]?.type !== type);
  const byType = [...new Set(retyped.map(({ type }) => typeWord(type)))].join("");
  const byName = [added.slice(0, added.length > 2 ? 1 : 2), added.slice(0, 2), added.slice(-1)].map(named);
  const found = parameters.length === others.length ? [byType, ...byName] : [...byName, byType];
  return [...found, parameters.map(({ type }) => typeWord(type)).join("") || "Default"].filter(Boolean);
}

/** The first of the names that is free, or else the first with a number. */
export function firstFree(names: readonly string[], isFree: (name: string) => boolean): string {
  let found = names.find(isFree);
  for (let count = 2; !found; count++) if (isFree(names[0] + count)) found = names[0] + count;
  return found;
}
