/** Resolves names and the access of fields: to variables, fields and classes, and to the instance that has them. */
import type { Expression } from "../model/tree.ts";
import {
  type ClassType,
  type Field,
  type GameClass,
  isArray,
  isClass,
  isGame,
  isStatic,
  isSubtype,
  typeName,
} from "../model/types.ts";
import { hasEffects } from "../model/walk.ts";
import type { Syntax } from "../syntax/parse.ts";
import { Refusal } from "../syntax/source.ts";
import { enclosing } from "./overloads.ts";
import { complete, findField, type Scope } from "./scope.ts";

/** What stands before a dot: a value, a class, or the start of a package's name. */
export type Qualifier = Expression | { kind: "type"; named: ClassType } | { kind: "package"; name: string };

export function simpleName(name: string, scope: Scope, at: Syntax): Qualifier {
  const found = scope.findValue(name);
  if (!found) return classOrPackage(name, scope, at);
  if ("field" in found) {
    return fieldOf(isStatic(found.field) ? null : instanceOf(found.holder, scope, at), found.field, scope, at, true);
  }
  return { kind: "variable", at, type: found.type, variable: found, constant: found.constant };
}

/** `qualifier.name`. */
export function select(qualifier: Qualifier, name: string, scope: Scope, at: Syntax): Qualifier {
  if (qualifier.kind === "package") return classOrPackage(`${qualifier.name}.${name}`, scope, at);
  const type = qualifier.kind === "type" ? qualifier.named : qualifier.type;
  const field = isClass(type) ? findField(type, name) : undefined;
  if (qualifier.kind === "type") {
    if (field) return fieldOf(null, field, scope, at, true);
    const member = scope.findClass(`${qualifier.named.fullName.replaceAll("$", ".")}.${name}`, at);
    if (member) return { kind: "type", named: member };
  } else if (isArray(type) && name === "length") {
    return { kind: "length", at, type: "int", array: qualifier };
  } else if (field) {
    if (isStatic(field)) return after(qualifier, fieldOf(null, field, scope, at, true));
    return fieldOf(qualifier, field, scope, at, false);
  }
  throw new Refusal(at, scope.world.lost.has(name) ? "" : `${typeName(type)} has no field ${name}.`);
}

export function asValue(qualifier: Qualifier, scope: Scope, at: Syntax): Expression {
  if (qualifier.kind === "package") throw scope.missing(qualifier.name, at);
  if (qualifier.kind === "type") throw new Refusal(at, `${qualifier.named.name} is a class, not a value.`);
  return qualifier;
}

/** Java evaluates the expression before the dot of a static member, and drops its value. */
export function after(first: Expression, second: Expression): Expression {
  return hasEffects(first) ? { kind: "sequence", at: second.at, type: second.type, first, second } : second;
}

/** `this`, or the instance of an enclosing class. */
export function instanceOf(of: GameClass, scope: Scope, at: Syntax): Expression {
  const classes = enclosing(scope.owner);
  const inner = classes.slice(0, classes.indexOf(of));
  if (!classes.includes(of) || isStatic(scope.routine) || inner.some(({ isInner }) => !isInner)) {
    throw new Refusal(at, `there is no instance of ${typeName(of)} here.`);
  }
  for (const each of inner) each.usesOuter = true;
  return { kind: "this", at, type: of, of };
}

/** The enclosing instance that a new instance of a member class gets when the code names none. */
export function impliedOuter(type: ClassType, scope: Scope, at: Syntax, skipOwn: boolean): Expression | null {
  if (!isGame(type) || type.nesting !== "member" || !type.isInner) return null;
  const outer = type.outer as GameClass;
  const holder = enclosing(scope.owner).find((each, i) => (i > 0 || !skipOwn) && isSubtype(each, outer));
  return instanceOf(holder ?? outer, scope, at);
}

function fieldOf(target: Expression | null, field: Field, scope: Scope, at: Syntax, isName: boolean): Expression {
  if (field.modifiers.has("final")) complete(scope.world, field);
  return { kind: "field", at, type: field.type, field, target, constant: isName ? field.constant : undefined };
}

function classOrPackage(name: string, scope: Scope, at: Syntax): Qualifier {
  const named = scope.findClass(name, at);
  return named ? { kind: "type", named } : { kind: "package", name };
}
