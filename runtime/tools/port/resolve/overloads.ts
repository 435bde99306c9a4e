/** Chooses the method that a call means, by Java's rules. */
import type { Expression } from "../model/tree.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type GameClass,
  isConvertible,
  isGame,
  isSubtype,
  type Method,
  sameParameters,
  supertypes,
  typeName,
} from "../model/types.ts";
import type { Syntax } from "../syntax/parse.ts";
import { Refusal } from "../syntax/source.ts";
import { isInherited } from "./scope.ts";

/** The methods of that name which a class has or inherits. Of those with the same parameters, the nearest. */
export function methodsNamed(type: ClassType, name: string): Method[] {
  const found: Method[] = [];
  for (const { methods } of name === CONSTRUCTOR ? [type] : supertypes(type)) {
    for (const method of methods) {
      if (method.name !== name || !isInherited(method, type)) continue;
      if (!found.some((other) => sameParameters(method, other))) found.push(method);
    }
  }
  return found;
}

/** The most specific of the methods that `caller` may call with these arguments. */
export function chooseMethod(
  type: ClassType,
  name: string,
  args: readonly Expression[],
  caller: GameClass,
  at: Syntax,
): Method {
  const accepts = ({ parameters }: Method, values: readonly Pick<Expression, "type">[]): boolean =>
    parameters.length === values.length && values.every((value, i) => isConvertible(value.type, parameters[i].type));
  const fitting = methodsNamed(type, name).filter((method) => accepts(method, args));
  const allowed = fitting.filter((method) => isAccessible(method, caller));
  const candidates = allowed.length > 0 ? allowed : fitting;
  const best = candidates.find((method) => candidates.every((other) => accepts(other, method.parameters)));
  if (best) return best;
  const what = name === CONSTRUCTOR ? `constructor ${type.name}` : `method ${name}`;
  const call = `${what}(${args.map((each) => typeName(each.type)).join(", ")})`;
  if (candidates.length > 0) throw new Refusal(at, `the ${call} is ambiguous.`);
  throw new Refusal(at, `${isGame(type) ? typeName(type) : `this phone's ${type.fullName}`} has no ${call}.`);
}

function isAccessible({ modifiers, owner }: Method, caller: GameClass): boolean {
  if (modifiers.has("public")) return true;
  if (modifiers.has("private")) return isGame(owner) && outermost(owner) === outermost(caller);
  if (owner.packageName === caller.packageName) return true;
  return modifiers.has("protected") && enclosing(caller).some((each) => isSubtype(each, owner));
}

/** A class, and those that it is in. */
export function enclosing(type: GameClass): GameClass[] {
  return type.outer ? [type, ...enclosing(type.outer)] : [type];
}

function outermost(type: GameClass): GameClass {
  return type.outer ? outermost(type.outer) : type;
}
