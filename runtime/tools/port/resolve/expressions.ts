/** Resolves expressions. */
import type { Constant, Expression } from "../model/tree.ts";
import {
  arrayOf,
  type ClassType,
  CONSTRUCTOR,
  type GameClass,
  isArray,
  isClass,
  isGame,
  isReference,
  isStatic,
  type Method,
  type Type,
  typeName,
} from "../model/types.ts";
import { floatingValue, integerText, unquote } from "../syntax/literals.ts";
import { childOf, childrenOf, nameOf, type Syntax, textOf, tooNew } from "../syntax/parse.ts";
import { Refusal } from "../syntax/source.ts";
import { convertConstant } from "./constants.ts";
import { after, asValue, impliedOuter, instanceOf, type Qualifier, select, simpleName } from "./names.ts";
import { assign, binary, cast, conditional, convert, unary } from "./operators.ts";
import { chooseMethod, enclosing, methodsNamed } from "./overloads.ts";
import { complete, type Scope } from "./scope.ts";

export function resolveExpression(at: Syntax, scope: Scope): Expression {
  const { children } = at;
  const part = (index: number): Expression => resolveExpression(children[index], scope);
  const literal = (type: Type, constant: Constant, text = textOf(at)): Expression => ({
    kind: "literal",
    at,
    type,
    constant,
    text,
  });
  const { api } = scope.world;
  switch (at.kind) {
    case "IntegerLiteral": {
      const type = /l$/i.test(textOf(at)) ? "long" : "int";
      const text = integerText(textOf(at));
      if (/^0o.*[89]/.test(text)) throw new Refusal(at, `${textOf(at)} is not an octal number.`);
      return literal(type, convertConstant(BigInt(text.replaceAll("_", "")), "long", type), text);
    }
    case "FloatingPointLiteral":
      if (/[x_]/i.test(textOf(at))) throw tooNew(at);
      return literal(/f$/i.test(textOf(at)) ? "float" : "double", floatingValue(textOf(at)));
    case "BooleanLiteral":
      return literal("boolean", textOf(at) === "true");
    case "CharacterLiteral": {
      const text = unquote(textOf(at));
      if (text.length !== 1) throw new Refusal(at, `${textOf(at)} is not one character. Is --encoding right?`);
      return literal("char", text.charCodeAt(0));
    }
    case "StringLiteral":
      return literal(api.get("java.lang.String"), unquote(textOf(at)));
    case "null":
      return { kind: "null", at, type: "null" };
    case "this":
      return instanceOf(scope.owner, scope, at);
    case "Identifier":
    case "DottedName":
    case "FieldAccess":
      return asValue(resolveQualifier(at, scope), scope, at);
    case "ParenthesizedExpression":
      return part(0);
    case "ArrayAccess": {
      const array = part(0);
      if (!isArray(array.type)) throw new Refusal(at, `${typeName(array.type)} is not an array.`);
      return { kind: "element", at, type: array.type.element, array, index: convert(part(1), "int") };
    }
    case "MethodInvocation":
      return resolveCall(at, scope);
    case "ObjectCreationExpression":
      return resolveNew(at, scope);
    case "ArrayCreationExpression": {
      const dimensions = childrenOf(at, "Dimension");
      const type = arrayOf(scope.typeOf(children[1]), dimensions.length);
      const elements = childOf(at, "ArrayInitializer");
      if (elements) return resolveInitializer(elements, type, scope);
      const given = dimensions.flatMap((each) => each.children);
      return { kind: "newArray", at, type, lengths: given.map((each) => resolveInitializer(each, "int", scope)) };
    }
    case "UnaryExpression":
      return unary(textOf(children[0]), part(1), at);
    case "BinaryExpression":
      return binary(textOf(children[1]), part(0), part(2), at);
    case "UpdateExpression": {
      const isPrefix = children[0].kind === "UpdateOp";
      const operator = `${textOf(children[isPrefix ? 0 : 1])[0]}=`;
      return assign(operator, part(isPrefix ? 1 : 0), literal("int", 1, "1"), at, isPrefix ? "prefix" : "postfix");
    }
    case "AssignmentExpression": {
      const target = part(0);
      if (target.kind !== "sequence") return assign(textOf(children[1]), target, part(2), at);
      return after(target.first, assign(textOf(children[1]), target.second, part(2), at));
    }
    case "TernaryExpression":
      return conditional(part(0), part(2), part(3), api.get("java.lang.Object"), at);
    case "CastExpression":
      return cast(part(1), scope.typeOf(children[0]), at);
    case "InstanceofExpression":
      return { kind: "instanceof", at, type: "boolean", operand: part(0), tested: scope.typeOf(children[2]) };
    case "ClassLiteral":
      return { kind: "class", at, type: api.get("java.lang.Class"), of: scope.typeOf(children[0]) };
    default:
      throw tooNew(at);
  }
}

/** An expression as a value of the given type. For an array, it may be a list in braces. */
export function resolveInitializer(at: Syntax, type: Type, scope: Scope): Expression {
  if (at.kind !== "ArrayInitializer") return convert(resolveExpression(at, scope), type);
  if (!isArray(type)) throw new Refusal(at, `${typeName(type)} is not an array.`);
  return {
    kind: "array",
    at,
    type,
    elements: at.children.map((each) => resolveInitializer(each, type.element, scope)),
  };
}

function resolveQualifier(at: Syntax, scope: Scope): Qualifier {
  if (at.kind === "Identifier" || at.kind === "DottedName") {
    const [first, ...rest] = textOf(at).split(".");
    return rest.reduce((left, name) => select(left, name, scope, at), simpleName(first, scope, at));
  }
  if (at.kind === "super") return cast(instanceOf(scope.owner, scope, at), scope.owner.superclass as ClassType, at);
  if (at.kind !== "FieldAccess") return resolveExpression(at, scope);
  const [left, right] = at.children;
  if (right.kind === "Identifier") return select(resolveQualifier(left, scope), textOf(right), scope, at);
  const outer = instanceOf(scope.classOf(left) as GameClass, scope, at);
  if (right.kind === "this") return outer;
  return select(cast(outer, (outer.type as ClassType).superclass as ClassType, at), textOf(at.children[2]), scope, at);
}

export function resolveArguments(at: Syntax, scope: Scope): Expression[] {
  return childOf(at, "ArgumentList")?.children.map((each) => resolveExpression(each, scope)) ?? [];
}

export function passTo({ parameters }: Method, args: readonly Expression[]): Expression[] {
  return args.map((each, i) => convert(each, parameters[i].type));
}

function resolveCall(at: Syntax, scope: Scope): Expression {
  const [first, second] = at.children;
  const name = nameOf(childOf(at, "MethodName") as Syntax);
  if (second.kind === "super") throw new Refusal(at, "a call through an outer class's super is not supported.");
  if (second.kind === "TypeArguments") throw tooNew(second);
  const qualifier = first.kind === "MethodName" ? null : resolveQualifier(first, scope);
  const value = qualifier && qualifier.kind !== "type" ? asValue(qualifier, scope, first) : null;
  if (value && !isReference(value.type)) throw new Refusal(at, `${typeName(value.type)} has no methods.`);
  const holder = enclosing(scope.owner).find((each) => methodsNamed(each, name).length > 0) ?? scope.owner;
  const type = qualifier?.kind === "type" ? qualifier.named : (value?.type ?? holder);

  const args = resolveArguments(at, scope);
  const owner = isClass(type) ? type : scope.world.api.get("java.lang.Object");
  const method = scope.unlessLost(name, () => chooseMethod(owner, name, args, scope.owner, at));
  const call = { kind: "call", at, type: method.result, method, args: passTo(method, args) } as const;
  if (isStatic(method)) {
    const plain = { ...call, target: null, isSuper: false };
    return value ? after(value, plain) : plain;
  }
  if (qualifier?.kind === "type") throw new Refusal(at, `${name} is not static.`);
  return { ...call, target: value ?? instanceOf(holder, scope, at), isSuper: first.kind === "super" };
}

function resolveNew(at: Syntax, scope: Scope): Expression {
  const given = at.children[0].kind === "new" ? null : resolveExpression(at.children[0], scope);
  const named = at.children[given ? 2 : 1];
  const qualified = given && isGame(given.type) && `${given.type.fullName.replaceAll("$", ".")}.${nameOf(named)}`;
  const type = (qualified && scope.findClass(qualified, named)) || scope.classOf(named);
  complete(scope.world, type);
  const values = resolveArguments(at, scope);
  const holder = type.isInterface ? (type.superclass as ClassType) : type;
  const method = scope.unlessLost(type.name, () => chooseMethod(holder, CONSTRUCTOR, values, scope.owner, at));
  const outer = given ?? impliedOuter(type, scope, at, false);
  // An anonymous class passes its arguments straight on, so `method` is a constructor of its superclass.
  const made = childOf(at, "ClassBody") ? scope.world.declareLocal(at, scope, type) : type;
  return { kind: "new", at, type: made, method, outer, args: passTo(method, values) };
}
