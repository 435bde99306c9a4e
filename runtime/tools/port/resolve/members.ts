/** Resolves the code of a class's members: initialisers, constructors and methods. */
import type { Expression, Statement } from "../model/tree.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type Field,
  type GameClass,
  type Initializer,
  isStatic,
  type Method,
} from "../model/types.ts";
import { childOf, type Syntax } from "../syntax/parse.ts";
import { attempt } from "../syntax/source.ts";
import type { Entered } from "./declare.ts";
import { passTo, resolveArguments, resolveExpression, resolveInitializer } from "./expressions.ts";
import { impliedOuter, instanceOf } from "./names.ts";
import { chooseMethod } from "./overloads.ts";
import { complete, type Scope } from "./scope.ts";
import { mayBeConstant, resolveStatement, resolveStatements } from "./statements.ts";

const initializerOf = (type: GameClass, member: Field | Initializer): Method =>
  isStatic(member) ? type.staticInit : type.instanceInit;

/** Any code may ask whether a field is a constant, so each initialiser is resolved when it is first needed. */
export function deferInitializers({ type, scope }: Entered): void {
  for (const field of type.fields.values()) {
    const at = field.at as Syntax;
    if (!childOf(at, "AssignOp")) continue;
    const resolve = (): void => {
      const inner = scope.nested({ routine: initializerOf(type, field) });
      field.initializer = resolveInitializer(at.children.at(-1) as Syntax, field.type, inner);
      if (field.modifiers.has("final") && mayBeConstant(field)) field.constant = field.initializer.constant;
    };
    scope.world.pending.set(field, () => attempt(scope.world.refusals, resolve));
  }
}

export function resolveMembers({ type, scope }: Entered): void {
  for (const member of type.members) {
    if (member.kind === "method") continue;
    const routine = initializerOf(type, member);
    if (member.kind === "initializer") {
      member.body = resolveStatement(isStatic(member) ? member.at.children[1] : member.at, scope.nested({ routine }));
      member.body.comments = member.at.comments;
      routine.body?.push(member.body);
    } else {
      complete(scope.world, member);
      if (member.initializer) routine.body?.push(initialize(member, member.initializer, type));
    }
  }
  for (const routine of type.methods) {
    attempt(scope.world.refusals, () => resolveMethod(routine, scope.nested({ routine })));
  }
}

/** A field's initialiser as an assignment. */
function initialize(field: Field, value: Expression, of: GameClass): Statement {
  const { type } = field;
  const at = field.at as Syntax;
  const self = isStatic(field) ? null : ({ kind: "this", at, type: of, of } as const);
  const target = { kind: "field", at, type, field, target: self } as const;
  return { kind: "expression", at, expression: { kind: "assign", at, type, target, value, form: "plain" } };
}

function resolveMethod(method: Method, scope: Scope): void {
  const block = method.at && (childOf(method.at, "Block") ?? childOf(method.at, "ConstructorBody"));
  if (!block && method.name !== CONSTRUCTOR) return;
  for (const parameter of method.parameters) scope.variables.set(parameter.name, parameter);
  method.closing = block?.closing;
  const nodes = block?.children ?? [];
  if (method.name === CONSTRUCTOR) {
    const given = nodes[0]?.kind === "ExplicitConstructorInvocation" ? nodes[0] : null;
    const resolve = (): Statement => resolveChain(given, method.at ?? scope.owner.at, scope);
    // A class whose constructors were all refused is left with an implied one.
    const chain = method.at ? resolve() : scope.unlessLost(scope.owner.name, resolve);
    method.body = [chain, ...resolveStatements(nodes.slice(given ? 1 : 0), scope)];
    return;
  }
  method.body = resolveStatements(nodes, scope);
  if (method.modifiers.has("synchronized")) {
    const at = method.at as Syntax;
    const lock: Expression = isStatic(method)
      ? { kind: "class", at, type: scope.world.api.get("java.lang.Class"), of: scope.owner }
      : instanceOf(scope.owner, scope, at);
    method.body = [{ kind: "synchronized", at, lock, body: { kind: "block", at, body: method.body } }];
  }
}

/** The call of `this` or `super` with which a constructor starts. Java implies `super()`. */
function resolveChain(given: Syntax | null, place: Syntax, scope: Scope): Statement {
  const at = given ?? place;
  const keyword = given?.children.at(-3);
  const isOwn = keyword?.kind === "this";
  const type = isOwn ? scope.owner : (scope.owner.superclass as ClassType);
  const values = given ? resolveArguments(given, scope) : [];
  const method = chooseMethod(type, CONSTRUCTOR, values, scope.owner, at);
  const named = given && given.children[0] !== keyword ? resolveExpression(given.children[0], scope) : null;
  const outer = isOwn ? null : (named ?? impliedOuter(type, scope, at, true));
  const expression = { kind: "chain", at, type: "void", method, outer, args: passTo(method, values) } as const;
  return { kind: "expression", at, expression, comments: given?.comments };
}
